id: Sa6WeIdiumZSkz0T
identifier: raider-ship
type: ship
icon: heavy-fighter
name: { en: The Jackdaw, ru: «Галка» }
description:
  en: |
    A quick class 2 raider, with one hand left aboard for all five posts. It shoots to disable, and then it docks.
  ru: |
    Шустрый корабль второго класса, на котором ходят налётчики; на все пять постов оставлен один вахтенный. Сначала обездвиживает добычу, потом стыкуется.
disposition: hostile
linked: true
kit:
  model: ship-class-2
  crew:
    captain: raider-watch
    engineer: raider-watch
    pilot: raider-watch
    sensors: raider-watch
    gunner: raider-watch
  known: [mass-driver, cargo-hold]
system: {}
