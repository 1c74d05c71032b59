id: PHqQujybKvAB9Rir
identifier: fear-aura
type: power
icon: dread-skull
name: { en: Fear Aura, ru: Аура страха }
description:
  en: |
    Too dreadful to look at, or too lovely. The legs do not care which.

    You gain fear rating 1, and 1 more for every full 5 points by which the cast beat its threshold. An enemy who
    starts a turn in range checks Pathos or Cuteness, at −1 for each point of rating after the first, and on a failure
    rolls on the Fear table. Each enemy tests once, and again only if you recast the power.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 7; a 9 on any die also
    brings a phenomenon. Range: Pathos or Cuteness in squares. Duration: half Pathos or Cuteness in rounds, rounded
    up.
  ru: |
    Слишком жутко или слишком прекрасно — ногам всё равно, от чего бежать.

    Ваш рейтинг страха равен 1 и растёт на 1 за каждые полные 5 единиц броска сверх порога. Враг, начавший ход в
    пределах дальности, проверяет Пафос или Няшность (−1 за каждую единицу рейтинга после первой) и при провале бросает
    по таблице «Страх». Каждый проверяется один раз, пока вы не примените силу заново.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 7; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность в клетках. Длительность: половина Пафоса или
    Няшности в раундах (округляется вверх).
sideName: { side: equestria, en: Radiant Halo, ru: Блистательный ореол }
system:
  use: { threshold: 7, radius: P, rounds: P/2 }
  steps:
    - { kind: fear, on: enemies-aura, amount: 1+X/5, scope: resist-power }
