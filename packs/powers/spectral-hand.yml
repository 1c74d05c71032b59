id: PKrqOGpOC2yMtf3D
identifier: spectral-hand
type: power
icon: magic-palm
name: { en: Spectral Hand, ru: Бестелесная длань }
description:
  en: |
    So this is what all the fuss about fingers was.

    You can move large objects with your mind. A melee weapon held this way uses your Pathos or Cuteness in place of
    Combat, for both the check and the damage, and a pony takes no penalty with it. You cannot charge with it.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 10; a 9 on any die also
    brings a phenomenon. Range: self. Duration: Pathos or Cuteness in rounds.
  ru: |
    Так вот зачем всем нужны пальцы.

    Силой мысли вы ворочаете большие предметы. Если длань держит оружие ближнего боя, и в проверке, и в уроне Бой
    заменяется вашим Пафосом или Няшностью, а пони не получает обычного штрафа. Атаковать им с разгону нельзя.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 10; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: на себя. Длительность: Пафос или Няшность в раундах.
system:
  use: { threshold: 10, rounds: P }
  steps:
    - { kind: grant, on: self, scope: spectral-hand }
    - { kind: forbid, on: self, scope: charge }
