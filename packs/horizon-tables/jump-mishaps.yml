id: zvwkjt0K0aQNaoAj
identifier: jump-mishaps
icon: portal
name: { en: Jump Mishaps, ru: Неудачи при прыжке }
description:
  en: |
    The portal let you through. It made no other promises.

    The rules leave a failed jump to the GM. This table of ideas is our own.
  ru: |
    Врата вас пропустили. Больше они ничего не обещали.

    Исход неудачного прыжка правила оставляют мастеру. Эта таблица идей — наша собственная.
formula: 1d6
rows:
  - id: NLT2aclZC5ejhgC0
    range: [1, 1]
    name: { en: Turned Back, ru: Отброшены }
    description:
      en: |
        The ship is spat out where it went in, and the queue behind has seen it all. Any toll is gone.
      ru: |
        Корабль выплёвывает там же, где он вошёл, на глазах у всей очереди. Пошлину не вернут.
  - id: VwcM4Ig8XIGWoDbx
    range: [2, 2]
    name: { en: Late, ru: Опоздание }
    description:
      en: |
        The jump took a moment aboard, and several days everywhere else.
      ru: |
        На борту прошло мгновение, а снаружи — несколько дней.
  - id: BJ1O0FkPe6eiEJXs
    range: [3, 3]
    name: { en: Off the Mark, ru: Мимо }
    description:
      en: |
        The right system, but a week's flight from anything in it.
      ru: |
        Система та самая, только до чего угодно в ней неделя лёту.
  - id: QMGbgazHmS7aiBXS
    range: [4, 4]
    name: { en: Strained, ru: Надрыв }
    description:
      en: |
        The ship arrives groaning. Give it a result from the wear table.
      ru: |
        Корабль выходит из врат со стоном. Бросьте для него по таблице износа.
  - id: LhoGghncbLnmxuJN
    range: [5, 5]
    name: { en: Torn, ru: Разрыв }
    description:
      en: |
        Something caught the hull on the way. Give the ship critical damage.
      ru: |
        По дороге что-то зацепило корпус. Корабль получает критическое повреждение.
  - id: E5ZaF0W2NruKRtME
    range: [6, 6]
    name: { en: One More Aboard, ru: Один лишний }
    description:
      en: |
        Life support counts one more breather than there were before the jump.
      ru: |
        Жизнеобеспечение насчитывает на одного дышащего больше, чем до прыжка.
