format: 1
title: A winter square
areas:
  main: {left: -9, bottom: 0.8, width: 18, height: 18}
  title: {left: -6.5, bottom: 18.95, width: 13, height: 1.15}
  scores: {left: -14.7, bottom: 11.45, width: 5.4, height: 7.35}
  visitors: {left: -14.7, bottom: 7.4, width: 5.4, height: 3.9}
  clock: {left: 9.3, bottom: 17.2, width: 5.4, height: 1.6}
  side: {left: 9.3, bottom: 11.55, width: 5.4, height: 5.5}
  signs: {left: 9.3, bottom: 7.4, width: 5.4, height: 4}
picture: {left: -14.2, bottom: 2.7, width: 4.4, height: 4.4}
palette: {frame: "#a9744f", sign: "#1d3a34", accent: "#f4c65a"}
backdrop:
  sky: {top: "#111a48", middle: "#4c62ac", horizon: "#ffd9cf", stars: true}
  crowd: [[-10, 0, 2.5], [10, 0, 8.5]]
  view: [[-15, -2.7, 0], [15, 20.3, 0]]
  shapes:
    # Snow, and the swept square
    - {kind: cylinder, at: [0, -0.8, 0], size: [700, 1, 700], colour: "#aebbe2", glow: true}
    - {kind: cylinder, at: [0, -0.55, 0], size: [190, 1, 190], colour: "#c3cdee", glow: true}
    - {kind: box, at: [0, -0.1, 4.6], size: [22.6, 0.14, 9.6], colour: "#6c6280"}
    - {kind: box, at: [-10.4, -0.05, 0.7], size: [1.5, 0.1, 0.95], colour: "#c9aeb0", repeat: [{times: 14, step: [1.6, 0, 0]}, {times: 5, step: [0, 0, 2.06]}]}
    - {kind: box, at: [-9.6, -0.05, 1.73], size: [1.5, 0.1, 0.95], colour: "#b79ea8", repeat: [{times: 13, step: [1.6, 0, 0]}, {times: 4, step: [0, 0, 2.06]}]}
    - {kind: arch, at: [4.2, 0.02, 9.7], size: [3.6, 0.24, 0.9], colour: "#dde4fb", glow: true, repeat: [{times: 3, step: [2.9, 0, 0]}], mirror: true}
    - {kind: arch, at: [11.7, 0.05, 1], size: [3.4, 0.34, 1], colour: "#dde4fb", turn: 90, glow: true, repeat: [{times: 4, step: [0, 0, 2.5]}], mirror: true}
    - {kind: cylinder, at: [15, -0.1, 1], size: [7, 0.14, 4], colour: "#d0d8f5", glow: true, repeat: [{times: 3, step: [4.5, 0, -5]}, {times: 4, step: [1.2, 0, 11]}], mirror: true}

    # A lane to the skating pond, behind the audience
    - {kind: box, at: [0, -0.1, 18.2], size: [4.8, 0.14, 17.6], colour: "#6c6280"}
    - {kind: box, at: [-1.55, -0.05, 10], size: [1.45, 0.1, 0.95], colour: "#c9aeb0", repeat: [{times: 3, step: [1.55, 0, 0]}, {times: 16, step: [0, 0, 1.05]}]}
    - {kind: cylinder, at: [0, -0.05, 38], size: [28, 0.2, 22], colour: "#eef2ff", glow: true}
    - {kind: cylinder, at: [0, 0, 38], size: [26, 0.2, 20], colour: "#8fb8e8", glow: true}
    - {kind: cylinder, at: [-2, 0.02, 37], size: [15, 0.2, 9], colour: "#a6cbf2", glow: true}
    - {kind: cylinder, at: [19, 1.3, 30], size: [0.12, 2.6, 0.12], colour: "#20242e", repeat: [{times: 3, step: [-2, 0, 9]}], mirror: true}
    - {kind: sphere, at: [19, 2.8, 30], size: [0.45, 0.5, 0.45], colour: "#ffdf9e", glow: true, repeat: [{times: 3, step: [-2, 0, 9]}], mirror: true}

    # The timber stage, under snow and lights
    - {kind: box, at: [0, 0.38, -0.6], size: [18.5, 0.76, 1.5], colour: "#8a5636"}
    - {kind: box, at: [-8.5, 0.38, 0.15], size: [0.3, 0.3, 0.04], colour: "#ffe9c4", tilt: 45, repeat: [{times: 18, step: [1, 0, 0]}]}
    - {kind: box, at: [0, 9.8, -1.25], size: [18.3, 18.3, 0.5], colour: "#2e211f"}
    - {kind: box, at: [0, 19.5, -0.9], size: [13.5, 1.5, 0.9], colour: "#8a5636"}
    - {kind: arch, at: [-5.5, 20.35, -0.8], size: [2.7, 0.4, 1.1], colour: "#eef2ff", glow: true, repeat: [{times: 6, step: [2.2, 0, 0]}]}
    - {kind: box, at: [12, 13.2, -1.05], size: [5.95, 12, 0.1], colour: "#2e211f", mirror: true}
    - {kind: box, at: [12, 19.05, -0.6], size: [5.9, 0.3, 1.1], colour: "#8a5636", repeat: [{times: 2, step: [0, -11.85, 0]}], mirror: true}
    - {kind: arch, at: [10.15, 19.45, -0.55], size: [2.3, 0.6, 1.15], colour: "#eef2ff", glow: true, repeat: [{times: 3, step: [1.85, 0, 0]}], mirror: true}
    - {kind: cone, at: [9.5, 6.75, -0.15], size: [0.16, 0.65, 0.16], colour: "#d8ecff", tilt: 180, glow: true, repeat: [{times: 6, step: [0.95, 0, 0]}], mirror: true}
    - {kind: cone, at: [9.85, 6.9, -0.15], size: [0.13, 0.35, 0.13], colour: "#d8ecff", tilt: 180, glow: true, repeat: [{times: 11, step: [0.47, 0, 0]}], mirror: true}
    - {kind: cone, at: [7.9, 19.3, -0.7], size: [1.5, 1, 1.2], colour: "#1f6b4c", repeat: [{times: 2, step: [0, 0.45, 0]}], mirror: true}
    - {kind: cone, at: [7.9, 20.15, -0.7], size: [0.6, 0.55, 0.6], colour: "#ffffff", mirror: true}
    - {kind: cylinder, at: [14.75, 0.2, -0.6], size: [0.34, 0.4, 0.34], colour: "#d0343c", repeat: [{times: 9, step: [0, 0.8, 0]}], mirror: true}
    - {kind: cylinder, at: [14.75, 0.6, -0.6], size: [0.34, 0.4, 0.34], colour: "#ffffff", repeat: [{times: 9, step: [0, 0.8, 0]}], mirror: true}

    # Strings of lights, from the stage to the houses
    - {kind: sphere, at: [15.3, 7, -0.6], size: [0.2, 0.24, 0.2], colour: "#ffd27f", glow: true, repeat: [{times: 7, step: [2.7, 0.24, 0]}], mirror: true}
    - {kind: sphere, at: [16.2, 7.08, -0.6], size: [0.2, 0.24, 0.2], colour: "#ff8a7a", glow: true, repeat: [{times: 7, step: [2.7, 0.24, 0]}], mirror: true}
    - {kind: sphere, at: [17.1, 7.16, -0.6], size: [0.2, 0.24, 0.2], colour: "#9fe6b0", glow: true, repeat: [{times: 7, step: [2.7, 0.24, 0]}], mirror: true}
    - {kind: box, at: [24, 7.9, -0.6], size: [18.6, 0.04, 0.04], colour: "#4a2e24", tilt: 5.08, mirror: true}

    # Lanterns
    - {kind: cylinder, at: [9.9, 1.3, -1.4], size: [0.1, 2.6, 0.1], colour: "#20242e", repeat: [{times: 3, step: [8.5, 0, 0]}], mirror: true}
    - {kind: sphere, at: [9.9, 2.8, -1.4], size: [0.36, 0.44, 0.36], colour: "#ffdf9e", glow: true, repeat: [{times: 3, step: [8.5, 0, 0]}], mirror: true}
    - {kind: pyramid, at: [9.9, 3.15, -1.4], size: [0.6, 0.32, 0.6], colour: "#ffffff", repeat: [{times: 3, step: [8.5, 0, 0]}], mirror: true}

    # A snowman, a sledge and presents
    - {kind: sphere, at: [-12.3, 0.55, 1.2], size: [1.4, 1.3, 1.4], colour: "#ffffff"}
    - {kind: sphere, at: [-12.3, 1.45, 1.2], size: [1.02, 0.98, 1.02], colour: "#ffffff"}
    - {kind: sphere, at: [-12.3, 2.17, 1.2], size: [0.72, 0.7, 0.72], colour: "#ffffff"}
    - {kind: cylinder, at: [-12.3, 1.88, 1.2], size: [0.72, 0.16, 0.72], colour: "#d0343c"}
    - {kind: box, at: [-12.04, 1.6, 1.66], size: [0.17, 0.55, 0.06], colour: "#d0343c", tilt: 10}
    - {kind: cylinder, at: [-12.3, 2.46, 1.2], size: [0.8, 0.05, 0.8], colour: "#20242e"}
    - {kind: cylinder, at: [-12.3, 2.68, 1.2], size: [0.48, 0.44, 0.48], colour: "#20242e"}
    - {kind: cone, at: [-12.13, 2.15, 1.68], size: [0.11, 0.4, 0.11], colour: "#ff8a2a", tilt: -90, turn: -60, glow: true}
    - {kind: box, at: [-12.34, 2.27, 1.54], size: [0.07, 0.07, 0.05], colour: "#20242e", repeat: [{times: 2, step: [0.24, 0, -0.05]}]}
    - {kind: box, at: [-12.22, 1.3, 1.7], size: [0.08, 0.08, 0.06], colour: "#20242e", repeat: [{times: 2, step: [0, 0.22, 0]}]}
    - {kind: box, at: [-11.5, 1.8, 1.2], size: [0.9, 0.05, 0.05], colour: "#4a2e24", tilt: 35}
    - {kind: box, at: [-13.1, 1.65, 1.2], size: [0.9, 0.05, 0.05], colour: "#4a2e24", tilt: -15}
    - {kind: box, at: [12.6, 0.42, 2.2], size: [2, 0.08, 0.8], colour: "#c98a52"}
    - {kind: box, at: [12.6, 0.1, 1.85], size: [2.3, 0.07, 0.07], colour: "#d0343c", repeat: [{times: 2, step: [0, 0, 0.7]}]}
    - {kind: box, at: [12, 0.25, 1.85], size: [0.07, 0.3, 0.07], colour: "#d0343c", repeat: [{times: 2, step: [1.2, 0, 0]}, {times: 2, step: [0, 0, 0.7]}]}
    - {kind: box, at: [12.2, 0.78, 2.2], size: [0.7, 0.64, 0.6], colour: "#ff4a50"}
    - {kind: box, at: [12.2, 0.8, 2.2], size: [0.12, 0.68, 0.64], colour: "#ffd27f", glow: true}
    - {kind: box, at: [13, 0.68, 2.2], size: [0.6, 0.44, 0.55], colour: "#3aa0e8"}
    - {kind: box, at: [13, 0.7, 2.2], size: [0.1, 0.48, 0.6], colour: "#eef2ff", glow: true}

    # Market stalls
    - {kind: box, at: [16.6, 1.3, -15], size: [4, 2.6, 2.4], colour: "#b06e42", repeat: [{times: 3, step: [6.2, 0, 1.5]}], mirror: true}
    - {kind: box, at: [16.6, 1.7, -13.8], size: [3.4, 1.2, 0.06], colour: "#ffd27f", glow: true, repeat: [{times: 3, step: [6.2, 0, 1.5]}], mirror: true}
    - {kind: box, at: [15.3, 1.3, -13.7], size: [0.3, 0.4, 0.2], colour: "#d0343c", repeat: [{times: 5, step: [0.65, 0, 0]}, {times: 3, step: [6.2, 0, 1.5]}], mirror: true}
    - {kind: box, at: [16.6, 1.05, -13.6], size: [4.1, 0.12, 0.5], colour: "#4a2e24", repeat: [{times: 3, step: [6.2, 0, 1.5]}], mirror: true}
    - {kind: arch, at: [14.8, 2.5, -13.4], size: [0.4, 0.5, 0.06], colour: "#ff4a50", tilt: 180, repeat: [{times: 5, step: [0.8, 0, 0]}, {times: 3, step: [6.2, 0, 1.5]}], mirror: true}
    - {kind: arch, at: [15.2, 2.5, -13.4], size: [0.4, 0.5, 0.06], colour: "#ffffff", tilt: 180, repeat: [{times: 5, step: [0.8, 0, 0]}, {times: 3, step: [6.2, 0, 1.5]}], mirror: true}
    - {kind: pyramid, at: [16.6, 3.35, -15], size: [4.9, 1.3, 3.5], colour: "#e4eaff", glow: true, repeat: [{times: 3, step: [6.2, 0, 1.5]}], mirror: true}

    # The great fir
    - {kind: cylinder, at: [20.5, 0.8, -21], size: [0.7, 1.6, 0.7], colour: "#4a2e24"}
    - {kind: cone, at: [20.5, 2.9, -21], size: [7, 3, 7], colour: "#23805a"}
    - {kind: sphere, at: [18.03, 1.65, -17.5], size: [0.26, 0.26, 0.26], colour: "#ffd27f", glow: true, repeat: [{times: 4, step: [1.45, 0.16, 0]}]}
    - {kind: sphere, at: [18.9, 2.5, -18.2], size: [0.22, 0.22, 0.22], colour: "#9fd8ff", glow: true, repeat: [{times: 3, step: [1.4, 0.12, 0]}]}
    - {kind: cone, at: [20.5, 4.5, -21], size: [5.55, 3, 5.55], colour: "#23805a"}
    - {kind: sphere, at: [18.48, 3.25, -18.23], size: [0.26, 0.26, 0.26], colour: "#ff8a7a", glow: true, repeat: [{times: 4, step: [1.15, 0.16, 0]}]}
    - {kind: sphere, at: [19.19, 4.1, -18.78], size: [0.22, 0.22, 0.22], colour: "#ffd27f", glow: true, repeat: [{times: 3, step: [1.11, 0.12, 0]}]}
    - {kind: cone, at: [20.5, 6.1, -21], size: [4.1, 3, 4.1], colour: "#23805a"}
    - {kind: sphere, at: [18.93, 4.85, -18.95], size: [0.26, 0.26, 0.26], colour: "#ffd27f", glow: true, repeat: [{times: 3, step: [1.27, 0.16, 0]}]}
    - {kind: sphere, at: [19.48, 5.7, -19.36], size: [0.22, 0.22, 0.22], colour: "#9fd8ff", glow: true, repeat: [{times: 2, step: [1.64, 0.12, 0]}]}
    - {kind: cone, at: [20.5, 7.7, -21], size: [2.65, 3, 2.65], colour: "#23805a"}
    - {kind: sphere, at: [19.38, 6.45, -19.68], size: [0.26, 0.26, 0.26], colour: "#ff8a7a", glow: true, repeat: [{times: 2, step: [1.64, 0.16, 0]}]}
    - {kind: sphere, at: [19.77, 7.3, -19.94], size: [0.22, 0.22, 0.22], colour: "#ffd27f", glow: true, repeat: [{times: 2, step: [1.06, 0.12, 0]}]}
    - {kind: sphere, at: [20.5, 9.4, -21], size: [0.6, 0.6, 0.6], colour: "#ffe9a8", glow: true}

    # Half-timbered houses behind the stage
    - {kind: box, at: [6, 2.6, -69], size: [6, 5.4, 6], colour: "#ffd9a0", repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [6, 5.3, -69.02], size: [4.24, 4.24, 6], colour: "#ffd9a0", tilt: 45, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [4.25, 6.9, -68.9], size: [5.24, 0.5, 6.8], colour: "#e4eaff", tilt: 45, glow: true, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [7.75, 6.9, -68.9], size: [5.24, 0.5, 6.8], colour: "#e4eaff", tilt: -45, glow: true, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [6, 5.3, -66], size: [6, 0.2, 0.16], colour: "#4a2e24", repeat: [{times: 2, step: [0, -2.4, 0]}, {times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [3.1, 2.7, -66], size: [0.2, 5.4, 0.14], colour: "#4a2e24", repeat: [{times: 4, step: [1.93, 0, 0]}, {times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [4, 4.1, -66], size: [0.8, 1.15, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 3, step: [2, 0, 0]}, {times: 2, step: [0, -2.4, 0]}, {times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: arch, at: [6, 6.3, -66], size: [0.8, 1.2, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [12.3, 3.7, -70], size: [6, 7.6, 6], colour: "#e8705c", repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [12.3, 7.5, -70.02], size: [4.24, 4.24, 6], colour: "#e8705c", tilt: 45, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [10.55, 9.1, -69.9], size: [5.24, 0.5, 6.8], colour: "#e4eaff", tilt: 45, glow: true, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [14.05, 9.1, -69.9], size: [5.24, 0.5, 6.8], colour: "#e4eaff", tilt: -45, glow: true, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [12.3, 7.5, -67], size: [6, 0.2, 0.16], colour: "#4a2e24", repeat: [{times: 3, step: [0, -2.4, 0]}, {times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [9.4, 3.8, -67], size: [0.2, 7.6, 0.14], colour: "#4a2e24", repeat: [{times: 4, step: [1.93, 0, 0]}, {times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: box, at: [10.3, 6.3, -67], size: [0.8, 1.15, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 3, step: [2, 0, 0]}, {times: 3, step: [0, -2.4, 0]}, {times: 5, step: [12.6, 0, 0]}], mirror: true}
    - {kind: arch, at: [12.3, 8.5, -67], size: [0.8, 1.2, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 5, step: [12.6, 0, 0]}], mirror: true}

    # The church
    - {kind: box, at: [-49, 7, -86], size: [4, 14, 4], colour: "#f0dcc8"}
    - {kind: pyramid, at: [-49, 17, -86], size: [4.8, 6, 4.8], colour: "#3f9488"}
    - {kind: box, at: [-49, 14, -86], size: [4.7, 0.35, 4.7], colour: "#e4eaff", glow: true}
    - {kind: cylinder, at: [-49, 12.3, -84], size: [2, 0.1, 2], colour: "#fff0c4", tilt: 90, turn: 90, glow: true}
    - {kind: box, at: [-49, 12.65, -83.8], size: [0.14, 0.8, 0.1], colour: "#4a2e24"}
    - {kind: box, at: [-48.75, 12.3, -83.8], size: [0.6, 0.14, 0.1], colour: "#4a2e24"}

    # Houses along both sides, and behind the audience
    - {kind: box, at: [37, 3.8, -30], size: [7, 7.8, 6], colour: "#9cc4d8", turn: 90, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [37.02, 7.7, -30], size: [4.95, 4.95, 6], colour: "#9cc4d8", tilt: 45, turn: 90, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [36.9, 9.55, -32], size: [5.95, 0.5, 6.8], colour: "#e4eaff", tilt: -45, turn: 90, glow: true, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [36.9, 9.55, -28], size: [5.95, 0.5, 6.8], colour: "#e4eaff", tilt: 45, turn: 90, glow: true, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [34, 7.7, -30], size: [7, 0.2, 0.16], colour: "#4a2e24", turn: 90, repeat: [{times: 3, step: [0, -2.4, 0]}, {times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [34, 3.9, -33.4], size: [0.2, 7.8, 0.14], colour: "#4a2e24", turn: 90, repeat: [{times: 4, step: [0, 0, 2.27]}, {times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [34, 6.5, -32.33], size: [0.8, 1.15, 0.12], colour: "#ffd27f", turn: 90, glow: true, repeat: [{times: 3, step: [0, 0, 2.33]}, {times: 3, step: [0, -2.4, 0]}, {times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: arch, at: [34, 8.7, -30], size: [0.8, 1.2, 0.12], colour: "#ffd27f", turn: 90, glow: true, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [37.6, 5, -22.5], size: [7.6, 10.2, 6], colour: "#f2b880", turn: 90, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [37.62, 10.1, -22.5], size: [5.37, 5.37, 6], colour: "#f2b880", tilt: 45, turn: 90, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [37.5, 12.1, -24.65], size: [6.37, 0.5, 6.8], colour: "#e4eaff", tilt: -45, turn: 90, glow: true, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [37.5, 12.1, -20.35], size: [6.37, 0.5, 6.8], colour: "#e4eaff", tilt: 45, turn: 90, glow: true, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [34.6, 10.1, -22.5], size: [7.6, 0.2, 0.16], colour: "#4a2e24", turn: 90, repeat: [{times: 4, step: [0, -2.4, 0]}, {times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [34.6, 5.1, -26.2], size: [0.2, 10.2, 0.14], colour: "#4a2e24", turn: 90, repeat: [{times: 4, step: [0, 0, 2.47]}, {times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [34.6, 8.9, -25.03], size: [0.8, 1.15, 0.12], colour: "#ffd27f", turn: 90, glow: true, repeat: [{times: 3, step: [0, 0, 2.53]}, {times: 4, step: [0, -2.4, 0]}, {times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: arch, at: [34.6, 11.1, -22.5], size: [0.8, 1.2, 0.12], colour: "#ffd27f", turn: 90, glow: true, repeat: [{times: 6, step: [0, 0, 15]}], mirror: true}
    - {kind: box, at: [-30, 3.8, 64], size: [7.4, 7.8, 6], colour: "#e8705c", repeat: [{times: 5, step: [15, 0, 0]}]}
    - {kind: box, at: [-30, 7.7, 64.02], size: [5.23, 5.23, 6], colour: "#e8705c", tilt: 45, repeat: [{times: 5, step: [15, 0, 0]}]}
    - {kind: box, at: [-32.1, 9.65, 63.9], size: [6.23, 0.5, 6.8], colour: "#e4eaff", tilt: 45, glow: true, repeat: [{times: 5, step: [15, 0, 0]}]}
    - {kind: box, at: [-27.9, 9.65, 63.9], size: [6.23, 0.5, 6.8], colour: "#e4eaff", tilt: -45, glow: true, repeat: [{times: 5, step: [15, 0, 0]}]}
    - {kind: box, at: [-30, 7.7, 61], size: [7.4, 0.2, 0.16], colour: "#4a2e24", repeat: [{times: 3, step: [0, -2.4, 0]}, {times: 5, step: [15, 0, 0]}]}
    - {kind: box, at: [-33.6, 3.9, 61], size: [0.2, 7.8, 0.14], colour: "#4a2e24", repeat: [{times: 4, step: [2.4, 0, 0]}, {times: 5, step: [15, 0, 0]}]}
    - {kind: box, at: [-32.47, 6.5, 61], size: [0.8, 1.15, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 3, step: [2.47, 0, 0]}, {times: 3, step: [0, -2.4, 0]}, {times: 5, step: [15, 0, 0]}]}
    - {kind: arch, at: [-30, 8.7, 61], size: [0.8, 1.2, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 5, step: [15, 0, 0]}]}
    - {kind: box, at: [-22.5, 5, 64.5], size: [7.4, 10.2, 6], colour: "#fff0d8", repeat: [{times: 4, step: [15, 0, 0]}]}
    - {kind: box, at: [-22.5, 10.1, 64.52], size: [5.23, 5.23, 6], colour: "#fff0d8", tilt: 45, repeat: [{times: 4, step: [15, 0, 0]}]}
    - {kind: box, at: [-24.6, 12.05, 64.4], size: [6.23, 0.5, 6.8], colour: "#e4eaff", tilt: 45, glow: true, repeat: [{times: 4, step: [15, 0, 0]}]}
    - {kind: box, at: [-20.4, 12.05, 64.4], size: [6.23, 0.5, 6.8], colour: "#e4eaff", tilt: -45, glow: true, repeat: [{times: 4, step: [15, 0, 0]}]}
    - {kind: box, at: [-22.5, 10.1, 61.5], size: [7.4, 0.2, 0.16], colour: "#4a2e24", repeat: [{times: 4, step: [0, -2.4, 0]}, {times: 4, step: [15, 0, 0]}]}
    - {kind: box, at: [-26.1, 5.1, 61.5], size: [0.2, 10.2, 0.14], colour: "#4a2e24", repeat: [{times: 4, step: [2.4, 0, 0]}, {times: 4, step: [15, 0, 0]}]}
    - {kind: box, at: [-24.97, 8.9, 61.5], size: [0.8, 1.15, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 3, step: [2.47, 0, 0]}, {times: 4, step: [0, -2.4, 0]}, {times: 4, step: [15, 0, 0]}]}
    - {kind: arch, at: [-22.5, 11.1, 61.5], size: [0.8, 1.2, 0.12], colour: "#ffd27f", glow: true, repeat: [{times: 4, step: [15, 0, 0]}]}

    # Firs, mountains and the moon
    - {kind: cone, at: [19, 1.5, 5], size: [2.6, 2.2, 2.6], colour: "#1f6b4c", repeat: [{times: 3, step: [4.4, 0, -4.2]}], mirror: true}
    - {kind: cone, at: [19, 2.25, 5], size: [2, 1.5, 2], colour: "#ffffff", repeat: [{times: 3, step: [4.4, 0, -4.2]}], mirror: true}
    - {kind: cone, at: [19, 2.7, 5], size: [1.8, 1.7, 1.8], colour: "#1f6b4c", repeat: [{times: 3, step: [4.4, 0, -4.2]}], mirror: true}
    - {kind: cone, at: [19, 3.35, 5], size: [1, 1, 1], colour: "#ffffff", repeat: [{times: 3, step: [4.4, 0, -4.2]}], mirror: true}
    - {kind: cylinder, at: [19, 0.2, 5], size: [0.3, 0.6, 0.3], colour: "#4a2e24", repeat: [{times: 3, step: [4.4, 0, -4.2]}], mirror: true}
    - {kind: cone, at: [15.5, 1.95, -34], size: [3.38, 2.86, 3.38], colour: "#1f6b4c", repeat: [{times: 3, step: [8.5, 0, -7]}], mirror: true}
    - {kind: cone, at: [15.5, 2.93, -34], size: [2.6, 1.95, 2.6], colour: "#ffffff", repeat: [{times: 3, step: [8.5, 0, -7]}], mirror: true}
    - {kind: cone, at: [15.5, 3.51, -34], size: [2.34, 2.21, 2.34], colour: "#1f6b4c", repeat: [{times: 3, step: [8.5, 0, -7]}], mirror: true}
    - {kind: cone, at: [15.5, 4.36, -34], size: [1.3, 1.3, 1.3], colour: "#ffffff", repeat: [{times: 3, step: [8.5, 0, -7]}], mirror: true}
    - {kind: cylinder, at: [15.5, 0.26, -34], size: [0.39, 0.78, 0.39], colour: "#4a2e24", repeat: [{times: 3, step: [8.5, 0, -7]}], mirror: true}
    - {kind: cone, at: [27, 2.25, 32], size: [3.9, 3.3, 3.9], colour: "#1f6b4c", repeat: [{times: 3, step: [-4, 0, 11]}], mirror: true}
    - {kind: cone, at: [27, 3.38, 32], size: [3, 2.25, 3], colour: "#ffffff", repeat: [{times: 3, step: [-4, 0, 11]}], mirror: true}
    - {kind: cone, at: [27, 4.05, 32], size: [2.7, 2.55, 2.7], colour: "#1f6b4c", repeat: [{times: 3, step: [-4, 0, 11]}], mirror: true}
    - {kind: cone, at: [27, 5.03, 32], size: [1.5, 1.5, 1.5], colour: "#ffffff", repeat: [{times: 3, step: [-4, 0, 11]}], mirror: true}
    - {kind: cylinder, at: [27, 0.3, 32], size: [0.45, 0.9, 0.45], colour: "#4a2e24", repeat: [{times: 3, step: [-4, 0, 11]}], mirror: true}
    - {kind: pyramid, at: [20, 20, -260], size: [110, 42, 110], colour: "#4a5a9a", turn: 25, repeat: [{times: 3, step: [105, 0, 30]}], mirror: true}
    - {kind: pyramid, at: [20, 32.76, -260], size: [50.6, 19.32, 50.6], colour: "#dfe4fb", turn: 25, glow: true, repeat: [{times: 3, step: [105, 0, 30]}], mirror: true}
    - {kind: pyramid, at: [78, 19, -290], size: [130, 40, 130], colour: "#4a5a9a", turn: 50, repeat: [{times: 3, step: [110, 0, 40]}], mirror: true}
    - {kind: pyramid, at: [78, 31.2, -290], size: [59.8, 18.4, 59.8], colour: "#dfe4fb", turn: 50, glow: true, repeat: [{times: 3, step: [110, 0, 40]}], mirror: true}
    - {kind: pyramid, at: [260, 29, -100], size: [150, 60, 150], colour: "#4a5a9a", turn: 30, repeat: [{times: 4, step: [0, 0, 110]}], mirror: true}
    - {kind: pyramid, at: [260, 46.8, -100], size: [69, 27.6, 69], colour: "#dfe4fb", turn: 30, glow: true, repeat: [{times: 4, step: [0, 0, 110]}], mirror: true}
    - {kind: sphere, at: [122, 170, -250], size: [8, 8, 1], colour: "#f4f6ff", glow: true}

    # Snowflakes, all behind the stage so that none covers a cube
    - {kind: box, at: [10.5, 0.9, -3.5], size: [0.07, 0.07, 0.07], colour: "#ffffff", tilt: 45, glow: true, repeat: [{times: 7, step: [3.1, 0.43, -0.3]}, {times: 9, step: [0.67, 2.9, -0.9]}], mirror: true}
    - {kind: box, at: [12, 1.5, -6], size: [0.09, 0.09, 0.09], colour: "#ffffff", tilt: 45, glow: true, repeat: [{times: 6, step: [3.9, -0.2, -1.3]}, {times: 10, step: [-0.53, 2.63, -0.4]}], mirror: true}
    - {kind: box, at: [1, 22, -4], size: [0.08, 0.08, 0.08], colour: "#ffffff", tilt: 45, glow: true, repeat: [{times: 8, step: [2.3, 0.37, -0.6]}, {times: 2, step: [0.9, 1.7, -1]}], mirror: true}
