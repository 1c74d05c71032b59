id: Grrr5bFw8pQUcpnM
identifier: trench-warfare
type: ability
icon: trench-spade
name: { en: Trench Warfare, ru: Окопная война }
description:
  en: |
    Home is wherever the ground is soft.

    Full action, with no movement that turn: raise a rampart on one edge of your square, with rating 3 and 15 points,
    or add 3 rating and 15 points to the one already there. It covers 100% of someone lying behind it, 50% of someone
    crouching and none of someone standing. Unlike other cover, it works against melee too.
  ru: |
    Дом там, где грунт помягче.

    Полное действие, без перемещения в этот ход: насыпьте вал на одной грани своей клетки (поглощение 3, прочность 15)
    или добавьте готовому валу 3 поглощения и 15 прочности. Лежащего он закрывает на 100%, сидящего — на 50%, стоящего
    не закрывает вовсе. В отличие от прочих укрытий, вал помогает и в рукопашной.
system:
  use: { cost: full, special: trench-warfare }
