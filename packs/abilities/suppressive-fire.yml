id: gZ8SUnO0ObrC5EaV
identifier: suppressive-fire
type: ability
icon: bullet-impacts
name: { en: Suppressive Fire, ru: Огонь на подавление }
description:
  en: |
    Hitting someone would be a pleasant surprise.

    Full action, with a burst weapon and 3 shots: sweep a 90° cone of any length. Every enemy in it loses a half
    action next turn and checks Pathos or Cuteness. Those who fail must spend the rest of that turn running to cover,
    or straight away from you if there is none.

    Also make one attack check at −3 against a random enemy in the cone. It scores hits as a burst does: 1 + margin,
    at most 3.
  ru: |
    Если в кого-нибудь попадёт, будет приятный сюрприз.

    Полное действие; нужны оружие, стреляющее очередями, и 3 выстрела. Вы накрываете сектор в 90° на любую глубину.
    Каждый враг в нём теряет частичное действие в следующем ходу и проверяет Пафос или Няшность. Проваливший тратит
    остаток того хода на бегство в укрытие, а если укрытий нет — подальше от вас.

    Вдобавок сделайте одну проверку атаки со штрафом −3 по случайному врагу в секторе. Попадания считаются как у
    очереди: 1 + запас успеха, но не больше трёх.
system:
  use: { cost: full, special: suppressive-fire }
