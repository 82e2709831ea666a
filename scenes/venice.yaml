format: 1
title: A Venetian quay at dusk
areas:
  main: {left: -9, bottom: 0.8, width: 18, height: 18}
  title: {left: -6.5, bottom: 18.95, width: 13, height: 1.15}
  scores: {left: -14.7, bottom: 11.45, width: 5.4, height: 7.35}
  visitors: {left: -14.7, bottom: 7.4, width: 5.4, height: 3.9}
  clock: {left: 9.3, bottom: 17.2, width: 5.4, height: 1.6}
  side: {left: 9.3, bottom: 11.55, width: 5.4, height: 5.5}
  signs: {left: 9.3, bottom: 7.4, width: 5.4, height: 4}
picture: {left: 9.8, bottom: 2.7, width: 4.4, height: 4.4}
palette: {frame: "#cfa48a"}
backdrop:
  sky: {top: "#1d2757", middle: "#a5608a", horizon: "#ffbe78", stars: true}
  water: {level: -0.55, colour: "#175066"}
  crowd: [[-10, 0, 2.5], [10, 0, 8.5]]
  view: [[-15, -2.7, 0], [15, 20.3, 0]]
  shapes:
    # The quay
    - {kind: box, at: [0, -0.55, 0.3], size: [62, 1, 4.6], colour: "#7a5148"}
    - {kind: box, at: [-30, -0.06, -0.9], size: [1.44, 0.12, 1], colour: "#b5a294", repeat: [{times: 41, step: [1.5, 0, 0]}, {times: 3, step: [0, 0, 1.06]}]}
    - {kind: box, at: [-30, -0.08, 2.25], size: [1.96, 0.2, 0.9], colour: "#efe0c8", repeat: [{times: 31, step: [2, 0, 0]}]}
    - {kind: box, at: [-30, -0.08, -1.8], size: [1.96, 0.2, 0.7], colour: "#efe0c8", repeat: [{times: 31, step: [2, 0, 0]}]}
    - {kind: box, at: [0, 0.38, -0.6], size: [18.5, 0.76, 1.5], colour: "#e3d0b4"}
    - {kind: arch, at: [-8.5, 0.33, 0.15], size: [0.5, 0.52, 0.04], colour: "#6b4a48", repeat: [{times: 18, step: [1, 0, 0]}]}

    # The terrace on which people walk
    - {kind: box, at: [0, -0.55, 6], size: [21.6, 1, 6.9], colour: "#7a5148"}
    - {kind: box, at: [-9.75, -0.06, 3.3], size: [1.45, 0.12, 1.1], colour: "#d9c3ae", repeat: [{times: 7, step: [3, 0, 0]}, {times: 3, step: [0, 0, 2.3]}]}
    - {kind: box, at: [-8.25, -0.06, 4.45], size: [1.45, 0.12, 1.1], colour: "#d9c3ae", repeat: [{times: 7, step: [3, 0, 0]}, {times: 2, step: [0, 0, 2.3]}]}
    - {kind: box, at: [0, -0.07, 5.6], size: [21, 0.12, 5.8], colour: "#bd9583"}
    - {kind: box, at: [-10, -0.08, 9], size: [1.96, 0.2, 1], colour: "#efe0c8", repeat: [{times: 11, step: [2, 0, 0]}]}
    - {kind: box, at: [10.75, -0.08, 5.6], size: [0.5, 0.2, 5.8], colour: "#efe0c8", mirror: true}

    # What holds the stage up
    - {kind: box, at: [0, 9.8, -1.25], size: [18.3, 18.3, 0.5], colour: "#3a2c33"}
    - {kind: box, at: [0, 19.5, -0.9], size: [13.5, 1.5, 0.9], colour: "#e3d0b4"}
    - {kind: pyramid, at: [7.3, 19.4, -0.7], size: [0.6, 1, 0.6], colour: "#e3d0b4", repeat: [{times: 2, step: [1.1, 0, 0]}], mirror: true}
    - {kind: box, at: [12, 13.2, -1.05], size: [5.95, 12, 0.1], colour: "#2a2538", mirror: true}
    - {kind: box, at: [12, 19.1, -0.6], size: [5.9, 0.22, 1.1], colour: "#e3d0b4", mirror: true}
    - {kind: box, at: [12, 7.2, -0.6], size: [5.9, 0.22, 1.1], colour: "#e3d0b4", mirror: true}
    - {kind: cylinder, at: [14.75, 3.6, -0.6], size: [0.32, 7.2, 0.32], colour: "#e3d0b4", mirror: true}
    - {kind: box, at: [14.75, 0.2, -0.6], size: [0.6, 0.4, 0.6], colour: "#e3d0b4", repeat: [{times: 2, step: [0, 6.7, 0]}], mirror: true}

    # Lamps
    - {kind: cylinder, at: [9.95, 1.2, -1.2], size: [0.09, 2.4, 0.09], colour: "#1f2b2c", repeat: [{times: 3, step: [8.5, 0, 0]}], mirror: true}
    - {kind: cone, at: [9.95, 0.4, -1.2], size: [0.32, 0.8, 0.32], colour: "#1f2b2c", repeat: [{times: 3, step: [8.5, 0, 0]}], mirror: true}
    - {kind: box, at: [9.95, 1.95, -1.2], size: [0.7, 0.05, 0.05], colour: "#1f2b2c", repeat: [{times: 3, step: [8.5, 0, 0]}], mirror: true}
    - {kind: sphere, at: [9.95, 2.5, -1.2], size: [0.3, 0.34, 0.3], colour: "#ffe6b8", glow: true, repeat: [{times: 3, step: [8.5, 0, 0]}], mirror: true}
    - {kind: sphere, at: [9.62, 2.12, -1.2], size: [0.24, 0.28, 0.24], colour: "#ffe6b8", glow: true, repeat: [{times: 2, step: [0.66, 0, 0]}, {times: 3, step: [8.5, 0, 0]}], mirror: true}

    # Striped mooring poles
    - {kind: cylinder, at: [12.4, -0.5, 3.3], size: [0.17, 0.25, 0.17], colour: "#f3ead8", repeat: [{times: 4, step: [0, 0.5, 0]}, {times: 3, step: [5, 0, 0]}], mirror: true}
    - {kind: cylinder, at: [12.4, -0.25, 3.3], size: [0.17, 0.25, 0.17], colour: "#c8383a", repeat: [{times: 4, step: [0, 0.5, 0]}, {times: 3, step: [5, 0, 0]}], mirror: true}
    - {kind: sphere, at: [12.4, 1.46, 3.3], size: [0.23, 0.25, 0.23], colour: "#f2c14e", repeat: [{times: 3, step: [5, 0, 0]}], mirror: true}

    # Two gondolas at the quay
    - {kind: sphere, at: [14.2, -0.45, 4.4], size: [4.4, 0.46, 0.9], colour: "#15151d", mirror: true}
    - {kind: cone, at: [16.35, -0.2, 4.4], size: [0.36, 1.5, 0.5], colour: "#15151d", tilt: -62, mirror: true}
    - {kind: cone, at: [12.05, -0.22, 4.4], size: [0.36, 1.5, 0.5], colour: "#15151d", tilt: 65, mirror: true}
    - {kind: box, at: [16.93, 0.24, 4.4], size: [0.1, 0.5, 0.03], colour: "#e8ecf2", tilt: -10, mirror: true}
    - {kind: box, at: [17.02, 0.05, 4.4], size: [0.2, 0.04, 0.03], colour: "#e8ecf2", repeat: [{times: 4, step: [0.015, 0.09, 0]}], mirror: true}
    - {kind: box, at: [14.2, -0.26, 4.4], size: [1.9, 0.12, 0.6], colour: "#b8283c", mirror: true}
    - {kind: box, at: [13.3, -0.08, 4.4], size: [0.14, 0.42, 0.6], colour: "#b8283c", tilt: 14, mirror: true}

    # A gondolier out on the lagoon
    - {kind: sphere, at: [-21, -0.42, -21], size: [4.4, 0.5, 0.9], colour: "#15151d"}
    - {kind: cone, at: [-18.85, -0.1, -21], size: [0.4, 1.6, 0.5], colour: "#15151d", tilt: -58}
    - {kind: cone, at: [-23.15, -0.1, -21], size: [0.4, 1.6, 0.5], colour: "#15151d", tilt: 58}
    - {kind: cylinder, at: [-22.3, 0.35, -21], size: [0.3, 1.2, 0.3], colour: "#2b2a3c", tilt: -7}
    - {kind: sphere, at: [-22.2, 1.1, -21], size: [0.3, 0.32, 0.3], colour: "#2b2a3c"}
    - {kind: cylinder, at: [-22.2, 1.23, -21], size: [0.55, 0.05, 0.55], colour: "#2b2a3c"}
    - {kind: cylinder, at: [-22.7, 0.1, -20.6], size: [0.06, 2.4, 0.06], colour: "#2b2a3c", tilt: -50}
    - {kind: sphere, at: [-18.7, 0.45, -21], size: [0.22, 0.22, 0.22], colour: "#ffd98a", glow: true}

    # Channel markers
    - {kind: cylinder, at: [21.5, 0.3, -19], size: [0.26, 2.2, 0.26], colour: "#3d2e2c", tilt: -9, repeat: [{times: 3, step: [3, 0, -16]}]}
    - {kind: cylinder, at: [22.05, 0.3, -19], size: [0.26, 2.2, 0.26], colour: "#3d2e2c", tilt: 9, repeat: [{times: 3, step: [3, 0, -16]}]}

    # Across the water, left: the bell tower and the palace
    - {kind: box, at: [-75, -0.3, -114], size: [110, 0.9, 16], colour: "#8c7a74"}
    - {kind: box, at: [-64, 4.5, -112], size: [2.6, 9, 2.6], colour: "#a8523e"}
    - {kind: box, at: [-64.8, 4.4, -110.7], size: [0.3, 7.6, 0.1], colour: "#7f3b30", repeat: [{times: 3, step: [0.8, 0, 0]}]}
    - {kind: box, at: [-64, 9.7, -112], size: [3, 1.9, 3], colour: "#f0e2cc"}
    - {kind: arch, at: [-64.9, 9.7, -110.5], size: [0.36, 1.2, 0.1], colour: "#ffd98a", glow: true, repeat: [{times: 4, step: [0.6, 0, 0]}]}
    - {kind: box, at: [-64, 11.4, -112], size: [2.5, 1.6, 2.5], colour: "#a8523e"}
    - {kind: pyramid, at: [-64, 14.4, -112], size: [2.6, 4.4, 2.6], colour: "#5d9c88"}
    - {kind: box, at: [-51, 3.6, -112], size: [18, 7, 8], colour: "#eab9a4"}
    - {kind: arch, at: [-59.2, 1.1, -108], size: [0.85, 1.7, 0.1], colour: "#ffcf80", glow: true, repeat: [{times: 13, step: [1.36, 0, 0]}]}
    - {kind: arch, at: [-59.5, 3.1, -108], size: [0.42, 1.3, 0.1], colour: "#4c3848", repeat: [{times: 26, step: [0.68, 0, 0]}]}
    - {kind: arch, at: [-58.2, 5.3, -108], size: [0.8, 1.3, 0.1], colour: "#4c3848", repeat: [{times: 6, step: [2.9, 0, 0]}]}
    - {kind: pyramid, at: [-59.6, 7.4, -108.2], size: [0.4, 0.7, 0.3], colour: "#f0e2cc", repeat: [{times: 25, step: [0.72, 0, 0]}]}
    - {kind: sphere, at: [-57, 7.6, -122], size: [4, 5, 4], colour: "#9aa3ad", repeat: [{times: 3, step: [4.4, 0, 0]}]}
    - {kind: cone, at: [-57, 10.7, -122], size: [0.6, 1.6, 0.6], colour: "#9aa3ad", repeat: [{times: 3, step: [4.4, 0, 0]}]}

    # Across the water, right: the domed church
    - {kind: box, at: [80, -0.3, -114], size: [110, 0.9, 16], colour: "#8c7a74"}
    - {kind: cylinder, at: [57, 2.9, -113], size: [12, 5.6, 12], colour: "#e6d8c6"}
    - {kind: cone, at: [57, 6.6, -113], size: [12.4, 1.8, 12.4], colour: "#a8604a"}
    - {kind: cylinder, at: [57, 7.6, -113], size: [7.4, 3.6, 7.4], colour: "#e6d8c6"}
    - {kind: sphere, at: [57, 9.4, -113], size: [7.3, 8.6, 7.3], colour: "#a3aeb6"}
    - {kind: cylinder, at: [57, 14.3, -113], size: [1.2, 1.6, 1.2], colour: "#e6d8c6"}
    - {kind: cone, at: [57, 16, -113], size: [1.5, 1.9, 1.5], colour: "#a3aeb6"}
    - {kind: arch, at: [53.9, 8.1, -109.2], size: [0.6, 1.4, 0.1], colour: "#ffd98a", glow: true, repeat: [{times: 4, step: [1.1, 0, 0]}]}
    - {kind: box, at: [54.6, 2.7, -107], size: [5, 5.2, 1], colour: "#f0e2cc"}
    - {kind: pyramid, at: [54.6, 6, -107], size: [5.6, 1.4, 1], colour: "#f0e2cc"}
    - {kind: arch, at: [54.6, 1.9, -106.5], size: [1.5, 3.2, 0.1], colour: "#ffcf80", glow: true}
    - {kind: arch, at: [52.9, 1.6, -106.5], size: [0.5, 1.2, 0.1], colour: "#4c3848", repeat: [{times: 2, step: [3.4, 0, 0]}, {times: 2, step: [0, 2, 0]}]}
    - {kind: cylinder, at: [66, 3.6, -116], size: [4.6, 7.2, 4.6], colour: "#e6d8c6"}
    - {kind: sphere, at: [66, 7.2, -116], size: [4.5, 5.4, 4.5], colour: "#a3aeb6"}
    - {kind: cone, at: [66, 10.7, -116], size: [0.8, 2, 0.8], colour: "#a3aeb6"}

    # Houses along both far shores
    - {kind: box, at: [70, 2.3, -111], size: [6, 4.4, 6], colour: "#c9744f", repeat: [{times: 5, step: [12.5, 0, 0]}], mirror: true}
    - {kind: pyramid, at: [70, 5.1, -111], size: [6.6, 1.2, 6.6], colour: "#8e4636", repeat: [{times: 5, step: [12.5, 0, 0]}], mirror: true}
    - {kind: box, at: [76.2, 3, -112], size: [6.4, 5.8, 6], colour: "#dfae6e", repeat: [{times: 5, step: [12.5, 0, 0]}], mirror: true}
    - {kind: pyramid, at: [76.2, 6.5, -112], size: [7, 1.2, 6.6], colour: "#8e4636", repeat: [{times: 5, step: [12.5, 0, 0]}], mirror: true}
    - {kind: arch, at: [68.2, 1.4, -107.9], size: [0.5, 1, 0.1], colour: "#ffd98a", glow: true, repeat: [{times: 3, step: [1.7, 0, 0]}, {times: 2, step: [0, 1.8, 0]}, {times: 10, step: [6.25, 0, 0]}], mirror: true}
    - {kind: box, at: [47.5, 1.6, -111], size: [8, 3, 5], colour: "#d9a080"}
    - {kind: pyramid, at: [47.5, 3.6, -111], size: [8.6, 1, 5.6], colour: "#8e4636"}
    - {kind: arch, at: [44.6, 1.3, -108.5], size: [0.6, 1.4, 0.1], colour: "#ffd98a", glow: true, repeat: [{times: 5, step: [1.4, 0, 0]}]}

    # Palaces at the ends of the quay
    - {kind: box, at: [37, 5, 0], size: [12, 12, 15], colour: "#c9744f", mirror: true}
    - {kind: box, at: [37, 3.7, 0], size: [12.3, 0.25, 15.3], colour: "#efe0c8", repeat: [{times: 3, step: [0, 3.6, 0]}], mirror: true}
    - {kind: pyramid, at: [37, 12.3, 0], size: [13.2, 2.6, 16.2], colour: "#8e4636", mirror: true}
    - {kind: arch, at: [31, 1.5, -5.7], size: [1.9, 3, 0.1], colour: "#3b2a36", turn: 90, repeat: [{times: 5, step: [0, 0, 2.85]}], mirror: true}
    - {kind: arch, at: [31, 5.5, -6], size: [1.35, 2.5, 0.1], colour: "#efe0c8", turn: 90, repeat: [{times: 7, step: [0, 0, 2]}, {times: 2, step: [0, 3.6, 0]}], mirror: true}
    - {kind: arch, at: [31, 5.45, -6], size: [0.95, 2.1, 0.2], colour: "#ffcf80", glow: true, turn: 90, repeat: [{times: 7, step: [0, 0, 2]}, {times: 2, step: [0, 3.6, 0]}], mirror: true}
    - {kind: arch, at: [33, 1.9, 7.5], size: [1.35, 2.5, 0.1], colour: "#efe0c8", repeat: [{times: 5, step: [2, 0, 0]}, {times: 3, step: [0, 3.6, 0]}], mirror: true}
    - {kind: arch, at: [33, 1.85, 7.5], size: [0.95, 2.1, 0.2], colour: "#3b3550", repeat: [{times: 5, step: [2, 0, 0]}, {times: 3, step: [0, 3.6, 0]}], mirror: true}

    # Palaces across the canal, behind the audience
    - {kind: box, at: [-72, 5, 66], size: [12, 12, 10], colour: "#dfae6e", repeat: [{times: 5, step: [36, 0, 0]}]}
    - {kind: box, at: [-60, 6, 66], size: [12, 14, 10], colour: "#c2604c", repeat: [{times: 4, step: [36, 0, 0]}]}
    - {kind: box, at: [-48, 5.4, 66], size: [12, 12.8, 10], colour: "#ecd2bc", repeat: [{times: 4, step: [36, 0, 0]}]}
    - {kind: pyramid, at: [-72, 12, 66], size: [13, 2, 11], colour: "#8e4636", repeat: [{times: 5, step: [36, 0, 0]}]}
    - {kind: pyramid, at: [-60, 14, 66], size: [13, 2, 11], colour: "#8e4636", repeat: [{times: 4, step: [36, 0, 0]}]}
    - {kind: pyramid, at: [-48, 12.8, 66], size: [13, 2, 11], colour: "#8e4636", repeat: [{times: 4, step: [36, 0, 0]}]}
    - {kind: box, at: [0, 3.6, 61], size: [156, 0.22, 0.3], colour: "#efe0c8", repeat: [{times: 2, step: [0, 3.5, 0]}]}
    - {kind: arch, at: [-75.5, 1, 61], size: [2, 3.2, 0.1], colour: "#3b2a36", repeat: [{times: 3, step: [3.5, 0, 0]}, {times: 13, step: [12, 0, 0]}]}
    - {kind: arch, at: [-73.5, 5.3, 61], size: [1, 2.2, 0.1], colour: "#ffcf80", glow: true, repeat: [{times: 3, step: [1.5, 0, 0]}, {times: 2, step: [0, 3.5, 0]}, {times: 13, step: [12, 0, 0]}]}
    - {kind: arch, at: [-76.2, 5.3, 61], size: [1, 2.2, 0.1], colour: "#3b3550", repeat: [{times: 2, step: [8.4, 0, 0]}, {times: 2, step: [0, 3.5, 0]}, {times: 13, step: [12, 0, 0]}]}

    # The moon
    - {kind: sphere, at: [-118, 168, -250], size: [9, 9, 1], colour: "#fff3d6", glow: true}
