id: FlR6u43Z1EvBupuM
identifier: repair
type: ability
icon: auto-repair
name: { en: Repair, ru: Починка }
description:
  en: |
    Knowing where to hit it is most of the job.

    Full action: check Endurance. On a success, either remove wounds from a vehicle equal to your margin + 1, or clear
    a jammed weapon.

    You can also sabotage a vehicle. Make a melee attack on it, which costs no extra action and does no damage; if it
    hits and the Endurance check then succeeds, the vehicle is jammed.
  ru: |
    Главное в ремонте — знать, куда стукнуть.

    Полное действие: проверка Выносливости. Успех либо снимает с техники раны (запас успеха + 1), либо возвращает в
    строй заклинившее оружие.

    Технику можно и испортить. Атакуйте её в ближнем бою — без урона и без отдельного действия. Если вы попали, а
    затем прошли проверку Выносливости, машину заклинивает.
system:
  use: { cost: full, check: endurance, target: thing, range: "1", special: repair }
