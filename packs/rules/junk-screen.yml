id: SyIJHW4DBYoVhbaX
identifier: junk-screen
name: { en: "Junk: GM screen", ru: "Junk: ширма мастера" }
screen: true
pages:
  - id: MME3x3ngwqzIsHbj
    name: { en: "Junk: GM screen", ru: "Junk: ширма мастера" }
    text:
      en: |
        ## Checks

        **d10 − stat − bonus ≤ 0** succeeds; the margin is how far below. A 1 always succeeds, a 10 always fails.
        [[/check combat]]{Combat} [[/check endurance]]{Endurance} [[/check presence]]{Pathos or Cuteness}

        {{check-odds: Stat + bonus | Chance}}

        **Cast:** psy d10 + Pathos or Cuteness ≥ threshold. Any 9: {{phenomena}}. Failed against fear: {{fear}}.

        ## The turn

        ((R initiative: Initiative is d10 + Combat.)) Two different half actions, or one full; a move, of twice
        Endurance, may be repeated.

        {{junk-costs: Takes | Actions}}

        ## Attacks

        {{junk-maneuvers: Maneuver | Takes | Check}}

        | Also | Check
        | Called shot (with a burst) | −2 (−4)
        | Trip | −2
        | Aim (full) | +1 (+2)
        | The target's dodge (full) | −1 (−2)
        | A gun in melee, unless a pistol | −2
        | Into a melee, carefully | −2
        | Into a melee, at anyone | +2
        | A level of altitude apart | −1
        | A pony with a made weapon | −2

        ## Damage

        Roll − cover − Endurance, then multiply. Hits are 10 + Endurance (twice for a pony). Each loss above hits:
        {{critical}}. Dead at hits + 8. ((R descending: A fall is a d10 a level.))

        ## Cover

        Struck on a d10 up to its share. ((R cover-points: It lasts for five times its rating.))

        {{junk-cover: Cover | Absorbs | Hides}}

        ## Conditions

        ((R edges: An edge is +1 and a bane −1)), at most two of each. A save is 6+ on a d10.

        {{conditions: Condition | Effect}}
      ru: |
        ## Проверки

        **d10 − характеристика − бонус ≤ 0** — успех; всё, что ниже нуля, идёт в запас. Единица — всегда успех, десятка
        — провал. [[/check combat]]{Бой} [[/check endurance]]{Выносливость} [[/check presence]]{Пафос или Няшность}

        {{check-odds: Характеристика + бонус | Шанс}}

        **Психосила:** d10 за пси-рейтинг + Пафос или Няшность ≥ порог. Девятка: {{phenomena}}. Провал против страха:
        {{fear}}.

        ## Ход

        ((R initiative: Инициатива: d10 + Бой.)) Два разных частичных действия или одно полное; перемещение (удвоенная
        Выносливость) можно повторить.

        {{junk-costs: Цена | Действия}}

        ## Атаки

        {{junk-maneuvers: Манёвр | Цена | Проверка}}

        | Прочее | Проверка
        | Прицельно (очередью) | −2 (−4)
        | Подсечка | −2
        | Прицеливание (полное) | +1 (+2)
        | Уклонение цели (полное) | −1 (−2)
        | Стрельба в рукопашной не из пистолета | −2
        | В рукопашную, осторожно | −2
        | В рукопашную, в кого попало | +2
        | Разница высот в уровень | −1
        | Пони не с природным оружием | −2

        ## Урон

        Бросок − укрытие − Выносливость, затем множитель. Хиты: 10 + Выносливость (у пони удвоенная). Каждый урон сверх
        хитов: {{critical}}. Смерть при хитах + 8. ((R descending: Падение: d10 за уровень.))

        ## Укрытия

        Попадание уходит в укрытие, если d10 не больше его доли. ((R cover-points: Прочность — пять поглощений.))

        {{junk-cover: Укрытие | Поглощение | Доля}}

        ## Состояния

        ((R edges: Преимущество +1, помеха −1)), тех и других не больше двух. Спасбросок: 6+ на d10.

        {{conditions: Состояние | Действие}}
