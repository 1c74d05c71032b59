id: JOQGa2rb19FlY0mG
identifier: ready-specialist
type: character
icon: swordman
name: { en: Corin the Specialist, ru: Специалист Корин }
description:
  en: |
    Aim, then take a single shot: Sniper makes the aim worth more. Stay within 4 squares of the fairies, so that you
    can take their hits.
  ru: |
    Цельтесь и стреляйте одиночными: «Снайперская стрельба» усиливает прицеливание. Держитесь не дальше 4 клеток от
    фей, чтобы принимать их попадания на себя.
disposition: friendly
linked: true
kit:
  class: specialist
  held: [lasgun, sword]
  stowed: [ammunition, ammunition]
  known: [sniper]
system: {}
