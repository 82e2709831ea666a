format: 1
title: A space station
areas:
  main: {left: -9, bottom: 0.8, width: 18, height: 18}
  title: {left: -6.5, bottom: 18.95, width: 13, height: 1.15}
  scores: {left: -14.7, bottom: 11.45, width: 5.4, height: 7.35}
  visitors: {left: -14.7, bottom: 7.4, width: 5.4, height: 3.9}
  clock: {left: 9.3, bottom: 17.2, width: 5.4, height: 1.6}
  side: {left: 9.3, bottom: 11.55, width: 5.4, height: 5.5}
  signs: {left: 9.3, bottom: 7.4, width: 5.4, height: 4}
picture: {left: 9.8, bottom: 2.7, width: 4.4, height: 4.4}
palette: {frame: "#66749a", sign: "#16203c", sign_ink: "#eaf4ff", accent: "#7fe3ff"}
backdrop:
  sky: {top: "#050818", middle: "#141444", horizon: "#5a3290", stars: true, space: true}
  crowd: [[-10, 0, 2.5], [10, 0, 8.5]]
  view: [[-15, -2.7, 0], [15, 20.3, 0]]
  shapes:
    # The deck
    - {kind: cylinder, at: [0, -0.62, 9], size: [62, 1, 34], colour: "#39425f"}
    - {kind: cylinder, at: [0, -0.7, 9], size: [62.6, 0.3, 34.6], colour: "#5fe6ff", glow: true}
    - {kind: cone, at: [0, -6.1, 9], size: [58, 10, 31], colour: "#7d89a6", tilt: 180}
    - {kind: box, at: [0, -0.07, 5.2], size: [21.5, 0.12, 8.5], colour: "#3fb8e0", glow: true}
    - {kind: box, at: [-9.9, -0.05, 1.9], size: [1.7, 0.1, 1.5], colour: "#8797c0", repeat: [{times: 12, step: [1.8, 0, 0]}, {times: 5, step: [0, 0, 1.65]}]}
    - {kind: box, at: [0, -0.06, 9.55], size: [22, 0.14, 0.12], colour: "#5fe6ff", glow: true}
    - {kind: box, at: [10.95, -0.06, 5.2], size: [0.12, 0.14, 8.8], colour: "#5fe6ff", glow: true, mirror: true}
    - {kind: box, at: [-10.5, -0.1, 10.2], size: [0.4, 0.04, 0.7], colour: "#ff9a3c", turn: -35, glow: true, repeat: [{times: 22, step: [1, 0, 0]}]}
    - {kind: box, at: [12.6, -0.1, -1], size: [2.5, 0.06, 2.3], colour: "#5f6e98", repeat: [{times: 5, step: [2.65, 0, 0]}, {times: 7, step: [0, 0, 2.45]}], mirror: true}
    - {kind: box, at: [-9.3, -0.1, 12.2], size: [2.5, 0.06, 2.3], colour: "#5f6e98", repeat: [{times: 8, step: [2.65, 0, 0]}, {times: 5, step: [0, 0, 2.45]}]}
    - {kind: box, at: [2.65, -0.08, 12], size: [0.14, 0.06, 1], colour: "#5fe6ff", glow: true, repeat: [{times: 8, step: [0, 0, 1.8]}], mirror: true}
    - {kind: box, at: [13, -0.08, 3.9], size: [1, 0.06, 0.14], colour: "#5fe6ff", glow: true, repeat: [{times: 9, step: [1.8, 0, 0]}, {times: 2, step: [0, 0, 4.9]}], mirror: true}

    # The gantry that holds the stage
    - {kind: box, at: [0, 0.38, -0.6], size: [18.5, 0.76, 1.5], colour: "#e8edf6"}
    - {kind: box, at: [-8.25, 0.38, 0.15], size: [1, 0.14, 0.04], colour: "#5fe6ff", glow: true, repeat: [{times: 12, step: [1.5, 0, 0]}]}
    - {kind: box, at: [0, 9.8, -1.25], size: [18.3, 18.3, 0.5], colour: "#1b2238"}
    - {kind: box, at: [0, 19.5, -0.9], size: [13.5, 1.5, 0.9], colour: "#e8edf6"}
    - {kind: box, at: [0, 20.27, -0.5], size: [13.5, 0.08, 0.1], colour: "#5fe6ff", glow: true}
    - {kind: box, at: [12, 13.2, -1.05], size: [5.95, 12, 0.1], colour: "#1b2238", mirror: true}
    - {kind: box, at: [12, 19.05, -0.6], size: [5.9, 0.3, 1.1], colour: "#e8edf6", repeat: [{times: 2, step: [0, -11.85, 0]}], mirror: true}
    - {kind: box, at: [12, 19.05, -0.04], size: [5.5, 0.07, 0.04], colour: "#5fe6ff", glow: true, repeat: [{times: 2, step: [0, -11.85, 0]}], mirror: true}
    - {kind: box, at: [14.45, 3.5, -0.6], size: [0.1, 7.2, 0.1], colour: "#e8edf6", repeat: [{times: 2, step: [0.55, 0, 0]}], mirror: true}
    - {kind: box, at: [14.72, 0.4, -0.6], size: [0.06, 0.95, 0.06], colour: "#ff9a3c", tilt: 35, repeat: [{times: 5, step: [0, 1.5, 0]}], mirror: true}
    - {kind: box, at: [14.72, 1.15, -0.6], size: [0.06, 0.95, 0.06], colour: "#ff9a3c", tilt: -35, repeat: [{times: 4, step: [0, 1.5, 0]}], mirror: true}
    - {kind: cylinder, at: [7.9, 19.5, -0.7], size: [0.07, 1.4, 0.07], colour: "#e8edf6", mirror: true}
    - {kind: sphere, at: [7.9, 20.2, -0.7], size: [0.2, 0.2, 0.2], colour: "#ff6a6a", glow: true, mirror: true}
    - {kind: box, at: [12, 19.6, -0.4], size: [0.3, 0.9, 0.3], colour: "#7d89a6"}
    - {kind: cylinder, at: [12, 19.95, -0.2], size: [3.6, 0.08, 0.08], colour: "#e8edf6"}
    - {kind: box, at: [10.4, 19.95, -0.1], size: [0.55, 0.7, 0.04], colour: "#4a7cff", glow: true, repeat: [{times: 2, step: [0.62, 0, 0]}, {times: 2, step: [2.58, 0, 0]}]}

    # The rail at the deck's edge, with its lamps
    - {kind: box, at: [16.5, 1.05, -2.4], size: [14.6, 0.07, 0.07], colour: "#e8edf6", mirror: true}
    - {kind: box, at: [16.5, 0.55, -2.4], size: [14.6, 0.03, 0.03], colour: "#5fe6ff", glow: true, mirror: true}
    - {kind: box, at: [9.8, 0.5, -2.4], size: [0.08, 1.2, 0.08], colour: "#e8edf6", repeat: [{times: 8, step: [2, 0, 0]}], mirror: true}
    - {kind: sphere, at: [9.8, 1.2, -2.4], size: [0.17, 0.17, 0.17], colour: "#5fe6ff", glow: true, repeat: [{times: 4, step: [4, 0, 0]}], mirror: true}

    # A robot, and cargo
    - {kind: cylinder, at: [-12.6, 0.55, 1.8], size: [0.9, 0.9, 0.9], colour: "#e8edf6"}
    - {kind: sphere, at: [-12.6, 1.38, 1.8], size: [1, 0.75, 0.85], colour: "#e8edf6"}
    - {kind: sphere, at: [-12.53, 1.38, 2], size: [0.76, 0.42, 0.55], colour: "#1b2238"}
    - {kind: box, at: [-12.66, 1.4, 2.28], size: [0.1, 0.14, 0.04], colour: "#5fe6ff", glow: true, repeat: [{times: 2, step: [0.3, 0, -0.02]}]}
    - {kind: cylinder, at: [-12.6, 0.12, 1.8], size: [1.02, 0.28, 1.02], colour: "#1b2238"}
    - {kind: cylinder, at: [-12.6, 0.7, 1.8], size: [0.93, 0.12, 0.93], colour: "#ff9a3c"}
    - {kind: cylinder, at: [-12.6, 1.9, 1.8], size: [0.04, 0.4, 0.04], colour: "#7d89a6"}
    - {kind: sphere, at: [-12.6, 2.12, 1.8], size: [0.14, 0.14, 0.14], colour: "#ff9a3c", glow: true}
    - {kind: box, at: [-11.92, 1.05, 1.8], size: [0.7, 0.12, 0.12], colour: "#7d89a6", tilt: 50}
    - {kind: box, at: [-13.15, 0.6, 1.8], size: [0.6, 0.12, 0.12], colour: "#7d89a6", tilt: 65}
    - {kind: box, at: [12.4, 0.4, 1.6], size: [1.1, 1, 1], colour: "#ff9a3c", repeat: [{times: 2, step: [1.25, 0, -0.2]}]}
    - {kind: box, at: [13, 1.3, 1.5], size: [1, 0.8, 0.9], colour: "#e8edf6"}
    - {kind: box, at: [12.4, 0.4, 1.6], size: [1.14, 0.16, 1.04], colour: "#1b2238", repeat: [{times: 2, step: [1.25, 0, -0.2]}]}
    - {kind: box, at: [13, 1.35, 1.96], size: [0.5, 0.12, 0.02], colour: "#5fe6ff", glow: true}

    # Living quarters on both sides, with a garden on top
    - {kind: cylinder, at: [35, 3, 8], size: [9, 26, 9], colour: "#e8edf6", tilt: 90, turn: 90, mirror: true}
    - {kind: sphere, at: [35, 3, -5], size: [9, 9, 6], colour: "#e8edf6", repeat: [{times: 2, step: [0, 0, 26]}], mirror: true}
    - {kind: cylinder, at: [35, 3, -4], size: [9.4, 0.7, 9.4], colour: "#ff9a3c", tilt: 90, turn: 90, repeat: [{times: 4, step: [0, 0, 8]}], mirror: true}
    - {kind: cylinder, at: [30.6, 3.6, -2], size: [1.2, 0.4, 1.2], colour: "#ffe2a8", tilt: 90, glow: true, repeat: [{times: 3, step: [0, 0, 2]}, {times: 3, step: [0, 0, 8]}], mirror: true}
    - {kind: cylinder, at: [35, 8, 8], size: [6, 2, 6], colour: "#7d89a6", mirror: true}
    - {kind: sphere, at: [35, 9, 8], size: [5.8, 5, 5.8], colour: "#6fe0a8", mirror: true}

    # Their solar wings
    - {kind: box, at: [57, 3, 8], size: [36, 0.4, 0.4], colour: "#e8edf6", mirror: true}
    - {kind: box, at: [44, 3, 0], size: [3.6, 0.1, 14], colour: "#3a62e0", tilt: 25, repeat: [{times: 8, step: [4, 0, 0]}, {times: 2, step: [0, 0, 16]}], mirror: true}

    # The control tower, behind the audience
    - {kind: box, at: [0, -1, 43], size: [5, 1, 38], colour: "#7d89a6"}
    - {kind: box, at: [2.3, -0.45, 43], size: [0.15, 0.1, 38], colour: "#5fe6ff", glow: true, mirror: true}
    - {kind: cylinder, at: [0, 4, 66], size: [8, 22, 8], colour: "#e8edf6"}
    - {kind: sphere, at: [0, 16, 66], size: [20, 6, 20], colour: "#e8edf6"}
    - {kind: cylinder, at: [0, 16, 66], size: [20.2, 0.9, 20.2], colour: "#ffe2a8", glow: true}
    - {kind: cone, at: [0, 24, 66], size: [1, 11, 1], colour: "#7d89a6"}
    - {kind: arch, at: [0, 1.5, 62], size: [3, 4, 0.4], colour: "#5fe6ff", glow: true}
    - {kind: cylinder, at: [0, 6, 66], size: [8.3, 0.6, 8.3], colour: "#ff9a3c", repeat: [{times: 2, step: [0, 3, 0]}]}

    # A wheel in orbit
    - {kind: box, at: [66.19, 5.5, -109.26], size: [1.7, 4.3, 2.2], colour: "#e8edf6", turn: -35, repeat: [{times: 2, step: [-16.38, 0, -11.47]}]}
    - {kind: box, at: [65.56, 5.5, -108.36], size: [0.45, 2.4, 0.2], colour: "#5fe6ff", turn: -35, glow: true, repeat: [{times: 2, step: [-16.38, 0, -11.47]}]}
    - {kind: box, at: [65.57, 9.33, -109.7], size: [1.7, 4.3, 2.2], colour: "#e8edf6", tilt: 22.5, turn: -35, repeat: [{times: 2, step: [-15.14, -7.65, -10.6]}]}
    - {kind: box, at: [64.94, 9.33, -108.8], size: [0.45, 2.4, 0.2], colour: "#ffe2a8", tilt: 22.5, turn: -35, glow: true, repeat: [{times: 2, step: [-15.14, -7.65, -10.6]}]}
    - {kind: box, at: [63.79, 12.57, -110.94], size: [1.7, 4.3, 2.2], colour: "#e8edf6", tilt: 45, turn: -35, repeat: [{times: 2, step: [-11.58, -14.14, -8.11]}]}
    - {kind: box, at: [63.16, 12.57, -110.04], size: [0.45, 2.4, 0.2], colour: "#5fe6ff", tilt: 45, turn: -35, glow: true, repeat: [{times: 2, step: [-11.58, -14.14, -8.11]}]}
    - {kind: box, at: [61.13, 14.74, -112.81], size: [1.7, 4.3, 2.2], colour: "#e8edf6", tilt: 67.5, turn: -35, repeat: [{times: 2, step: [-6.27, -18.48, -4.39]}]}
    - {kind: box, at: [60.5, 14.74, -111.9], size: [0.45, 2.4, 0.2], colour: "#ffe2a8", tilt: 67.5, turn: -35, glow: true, repeat: [{times: 2, step: [-6.27, -18.48, -4.39]}]}
    - {kind: box, at: [58, 15.5, -115], size: [1.7, 4.3, 2.2], colour: "#e8edf6", tilt: 90, turn: -35, repeat: [{times: 2, step: [0, -20, 0]}]}
    - {kind: box, at: [57.37, 15.5, -114.1], size: [0.45, 2.4, 0.2], colour: "#5fe6ff", tilt: 90, turn: -35, glow: true, repeat: [{times: 2, step: [0, -20, 0]}]}
    - {kind: box, at: [54.87, 14.74, -117.19], size: [1.7, 4.3, 2.2], colour: "#e8edf6", tilt: 112.5, turn: -35, repeat: [{times: 2, step: [6.27, -18.48, 4.39]}]}
    - {kind: box, at: [54.23, 14.74, -116.29], size: [0.45, 2.4, 0.2], colour: "#ffe2a8", tilt: 112.5, turn: -35, glow: true, repeat: [{times: 2, step: [6.27, -18.48, 4.39]}]}
    - {kind: box, at: [52.21, 12.57, -119.06], size: [1.7, 4.3, 2.2], colour: "#e8edf6", tilt: 135, turn: -35, repeat: [{times: 2, step: [11.58, -14.14, 8.11]}]}
    - {kind: box, at: [51.58, 12.57, -118.15], size: [0.45, 2.4, 0.2], colour: "#5fe6ff", tilt: 135, turn: -35, glow: true, repeat: [{times: 2, step: [11.58, -14.14, 8.11]}]}
    - {kind: box, at: [50.43, 9.33, -120.3], size: [1.7, 4.3, 2.2], colour: "#e8edf6", tilt: 157.5, turn: -35, repeat: [{times: 2, step: [15.14, -7.65, 10.6]}]}
    - {kind: box, at: [49.8, 9.33, -119.4], size: [0.45, 2.4, 0.2], colour: "#ffe2a8", tilt: 157.5, turn: -35, glow: true, repeat: [{times: 2, step: [15.14, -7.65, 10.6]}]}
    - {kind: box, at: [58, 5.5, -115], size: [20, 0.45, 0.45], colour: "#7d89a6", tilt: 11, turn: -35}
    - {kind: box, at: [58, 5.5, -115], size: [20, 0.45, 0.45], colour: "#7d89a6", tilt: 71, turn: -35}
    - {kind: box, at: [58, 5.5, -115], size: [20, 0.45, 0.45], colour: "#7d89a6", tilt: 131, turn: -35}
    - {kind: sphere, at: [58, 5.5, -115], size: [4.4, 4.4, 4.4], colour: "#e8edf6"}
    - {kind: sphere, at: [56.8, 5.5, -113], size: [1, 1, 1], colour: "#ff9a3c", glow: true}

    # A rocket on its way
    - {kind: cylinder, at: [-21, 8.2, -28], size: [0.8, 2, 0.8], colour: "#e8edf6", tilt: -70}
    - {kind: cone, at: [-19.59, 8.71, -28], size: [0.8, 1, 0.8], colour: "#ff5a4a", tilt: -70}
    - {kind: pyramid, at: [-21.52, 8.01, -28], size: [1.8, 1.2, 0.1], colour: "#ff5a4a", tilt: -70}
    - {kind: cone, at: [-22.88, 7.52, -28], size: [0.5, 1.7, 0.5], colour: "#ffd27f", tilt: 110, glow: true}
    - {kind: sphere, at: [-20.62, 8.34, -27.65], size: [0.3, 0.3, 0.2], colour: "#5fe6ff", glow: true}

    # The moon, and the sun
    - {kind: sphere, at: [-112, 168, -250], size: [12, 12, 3], colour: "#f4efe6"}
    - {kind: sphere, at: [-330, 190, 170], size: [16, 16, 16], colour: "#fff6dc", glow: true}
