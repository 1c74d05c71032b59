id: MsuyBd0bX9Td0X66
identifier: medicine
type: ability
icon: first-aid-kit
name: { en: Medicine, ru: Медицина }
description:
  en: |
    Hold still. This will hurt less than the alternative.

    Half action, on yourself or someone adjacent: check Pathos or Cuteness. On a success, do one of three things:
    remove a critical effect and 1 wound above the patient's hits; heal wounds equal to your Pathos or Cuteness,
    leaving critical effects as they are; or restore 1 lost stat point.

    Each further try on the same patient adds to a penalty that lasts the battle: −2 if you pick the same option as
    the first time, −1 if another. Failed tries count too.
  ru: |
    Не дёргайтесь. Без лечения будет больнее.

    Частичное действие, на себя или на соседнюю клетку: проверка Пафоса или Няшности. Успех даёт одно из трёх: снять
    критический эффект и 1 рану сверх хитов; вылечить столько ран, сколько у вас Пафоса или Няшности (критические
    эффекты остаются); вернуть 1 потерянную единицу характеристики.

    Каждая новая попытка с тем же пациентом увеличивает штраф, который держится весь бой: ещё −2 за тот же вариант,
    что и в первой попытке, или −1 за другой. Неудачные попытки тоже считаются.
sideName: { side: imperium, en: Healing, ru: Исцеление }
system:
  use: { cost: half, check: presence, target: creature, range: "1", special: medicine }
