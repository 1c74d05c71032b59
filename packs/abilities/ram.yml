id: Kx6KOHBm9MmiTtJI
identifier: ram
type: ability
icon: ram-profile
name: { en: Ram, ru: Таран }
description:
  en: |
    The brakes were only ever a suggestion.

    Full action, aboard a vehicle: check Pathos, and on a success make a charge. A hit does damage equal to the
    vehicle's full hits, which Endurance does not reduce, and costs the vehicle half its full hits, rounded up. A miss
    costs it nothing.
  ru: |
    Тормоза в уставе не упомянуты.

    Полное действие на борту техники: проверьте Пафос и при успехе атакуйте с разгону. Попадание наносит столько
    урона, сколько хитов у целой машины, и Выносливость его не снижает. Самой машине достаётся половина этого числа,
    округлённая вверх; при промахе она не страдает.
system:
  use: { cost: full, check: presence, requires: aboard, special: ram }
