id: Sa6WeIdiumZSkz0T
identifier: raider-ship
type: ship
icon: heavy-fighter
name: { en: The Jackdaw, ru: «Галка» }
description:
  en: |
    A quick class 2 raider, with three people on five posts. It shoots to disable, and then it docks.
  ru: |
    Шустрый корабль второго класса, на котором ходят налётчики: трое на пяти постах. Сначала обездвиживает добычу, потом стыкуется.
disposition: hostile
linked: true
kit:
  model: ship-class-2
  crew:
    captain: raider-chief
    engineer: raider-cutter
    pilot: raider-gunman
    sensors: raider-cutter
    gunner: raider-gunman
  known: [mass-driver, cargo-hold]
system: {}
