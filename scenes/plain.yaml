# Nothing but a floor and a sky: for slow machines, projectors, and as a start for your own scene.
format: 1
title: A plain stage
areas:
  main: {left: -9, bottom: 0.8, width: 18, height: 18}
  title: {left: -9, bottom: 18.95, width: 18, height: 1.15}
  scores: {left: -14.7, bottom: 8.8, width: 5.4, height: 10}
  visitors: {left: -14.7, bottom: 3.1, width: 5.4, height: 5.4}
  clock: {left: 9.3, bottom: 16.8, width: 5.4, height: 2}
  side: {left: 9.3, bottom: 9.1, width: 5.4, height: 7.4}
  signs: {left: 9.3, bottom: 4.5, width: 5.4, height: 4.3}
picture: {left: 10.2, bottom: 0.7, width: 3.6, height: 3.6}
palette: {cube: "#ffffff", frame: "#7c8599", sign: "#2d3650", sign_ink: "#ffffff", accent: "#ffd45e"}
backdrop:
  sky: {top: "#1b2440", middle: "#44547f", horizon: "#aab6d3"}
  crowd: [[-10, 0, 2.5], [10, 0, 8.5]]
  view: [[-15, -2.7, 0], [15, 20.3, 0]]
  shapes:
    - {kind: cylinder, at: [0, -0.25, 0], size: [70, 0.5, 70], colour: "#5d667e"}
    - {kind: box, at: [0, 0.4, -0.5], size: [18, 0.8, 1], colour: "#5d667e"}
