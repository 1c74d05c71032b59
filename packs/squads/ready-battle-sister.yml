id: SPgjtHfb1F6w70WA
identifier: ready-battle-sister
type: character
icon: nun-face
name: { en: Battle Sister Ignatia, ru: Сестра Битвы Игнация }
description:
  en: |
    You hit hard and can't take much in return. Fire bursts from cover or from the air, ponies first, and add Furious
    Faith.
  ru: |
    Бьёте вы больно, но удар держите плохо. Стреляйте очередями из укрытия или с воздуха, в первую очередь по пони, и
    добавляйте «Яростную веру».
disposition: friendly
linked: true
kit:
  class: battle-sister
  held: [bolter]
  stowed: [ammunition]
system: {}
