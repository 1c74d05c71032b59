id: Zqumpm08hsE8JNpj
identifier: ready-winx
type: character
icon: fairy
name: { en: Lumi the Winx, ru: Винкс Люми }
description:
  en: |
    Your wand never runs dry, but your powers win fights. Cast Chameleon early, Flash a group that stands close
    together, and keep Healer for whoever is nearest to their hits.
  ru: |
    Палочка не разряжается, но бой выигрывают психосилы. Начните с «Хамелеона», накройте «Вспышкой» тех, кто стоит
    кучно, а «Лекаря» берегите для самого израненного.
disposition: friendly
linked: true
kit:
  class: winx
  held: [fairy-wand, dagger]
  stowed: [cupcake]
  known: [chameleon, flash, healer]
system: {}
