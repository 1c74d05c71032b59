id: pDBjImcqsbXTywfb
identifier: terrifying-presence
type: ability
icon: shadow-follower
name: { en: Terrifying Presence, ru: Ужасающее присутствие }
description:
  en: |
    Everyone is afraid of something. You like to keep it simple for them.

    Full action: check Pathos. On a success you have fear rating 1 for half your Pathos in rounds, rounded up. An
    enemy who starts a turn in sight of you checks Pathos or Cuteness, once for each activation, and on a failure
    rolls on the Fear table.

    An ally who must test against some other fear first tests against yours. If that test fails, the other fear cannot
    touch them, and nothing else happens.
  ru: |
    Каждый чего-нибудь боится. Вы избавляете людей от мук выбора.

    Полное действие: проверка Пафоса. Успех даёт рейтинг страха 1; длительность в раундах — половина Пафоса,
    округлённая вверх. Враг, который видит вас в начале своего хода, проверяет Пафос или Няшность (один раз за
    активацию) и при провале бросает по таблице «Страх».

    Союзник, которого пугает что-то другое, сначала проверяется против вашего страха. Провал означает лишь одно: вас
    он боится сильнее, и тот, другой страх на него не действует.
system:
  use: { cost: full, check: presence, rounds: P/2 }
  steps:
    - { kind: fear, on: enemies-aura, amount: "1", scope: resist-fear }
    - { kind: grant, on: self, scope: dread }
