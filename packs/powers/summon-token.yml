id: V2tC0O1GhZuePAvB
identifier: summon-token
type: power
icon: magnet
name: { en: Summon Token, ru: Призыв токена }
description:
  en: |
    You will never look for your keys again.

    The item you have marked appears in your grasp. Marking takes 5 rounds and works on a thing of up to 1 kg and 1
    litre. You keep only one mark, so a new one replaces the old.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 5; a 9 on any die also
    brings a phenomenon. Range: any. Duration: instant.
  ru: |
    Больше не придётся искать ключи.

    Помеченная вещь оказывается у вас. Метка ставится за 5 раундов на что-нибудь не тяжелее килограмма и не больше
    литра. Она у вас одна: новая стирает прежнюю.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 5; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: любая. Длительность: мгновенно.
system:
  use: { threshold: 5, special: summon-token }
