id: uu6mXrxWUREVXXPH
identifier: crew-gunner
type: explorer
icon: targeting
name: { en: Gunner Tamar, ru: Бортстрелок Тамар }
description:
  en: |
    Fires the ship's guns, and a carbine everywhere else. Automatic fire adds dice until you stop or a 1 comes up.
  ru: |
    На борту стреляет из орудий, в остальных местах из карабина. Автоматический огонь добавляет кубики, пока вы не
    остановитесь или не выпадет единица.
disposition: friendly
linked: true
kit:
  held: [carbine, light-armor]
  stowed: [blade]
system:
  attributes: { strength: 4, agility: 5, wits: 3, empathy: 2 }
  skills: { ranged-combat: 3, melee-combat: 2, survival: 2, observation: 1 }
  bio: { icon: judge, upbringing: stationary }
  money: 500
  reputation: 3
