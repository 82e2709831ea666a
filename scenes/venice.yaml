format: 1
title: A Venetian quay at dusk
areas:
  main: {left: -9, bottom: 1, width: 18, height: 18}
  title: {left: -9, bottom: 19.15, width: 18, height: 1.2}
  scores: {left: -14.4, bottom: 8, width: 5.1, height: 11}
  visitors: {left: -14.4, bottom: 1, width: 5.1, height: 6.7}
  clock: {left: 9.3, bottom: 16.6, width: 5.1, height: 2.4}
  side: {left: 9.3, bottom: 7.4, width: 5.1, height: 8.9}
  signs: {left: 9.3, bottom: 1, width: 5.1, height: 6.1}
backdrop:
  water: {level: -0.8, colour: "#23486a"}
  shapes:
    - {kind: box, at: [0, -0.5, 2], size: [40, 1, 10], colour: "#a89a88"}
