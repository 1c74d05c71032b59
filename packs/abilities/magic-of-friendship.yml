id: pQtqqG1rPfZMj31u
identifier: magic-of-friendship
type: ability
icon: shining-heart
name: { en: Magic of Friendship, ru: Магия дружбы }
description:
  en: |
    Surely you would not shoot a friend? We have known each other a whole minute.

    Full action: pick a foe and check Cuteness, at −3 if you have already attacked or harmed them. On a success they
    cannot attack you until they steel their heart: a full action and a successful check of Pathos or Cuteness.
  ru: |
    Неужели ты выстрелишь в друга? Мы ведь знакомы уже целую минуту.

    Полное действие: выберите врага и проверьте Няшность, со штрафом −3, если успели на него напасть или ему
    навредить. При успехе он не может атаковать вас, пока не ожесточит сердце: для этого нужны полное действие и
    успешная проверка Пафоса или Няшности.
system:
  use: { cost: full, check: presence, target: enemy }
  steps:
    - { kind: forbid, scope: attack, when: source, until: battle }
    - { kind: bonus, amount: "-3", scope: own, when: harmed, until: always }
