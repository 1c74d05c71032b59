id: X6Jhw7Hd11XzWL8M
identifier: ready-unicorn
type: character
icon: unicorn
name: { en: Prism the Unicorn, ru: Единорог Призма }
description:
  en: |
    Your beam needs no ammunition. Put Alluring Form on the best shot among your foes, and answer a round of attacks
    with Dazzling Entrance.
  ru: |
    Лучу не нужны патроны. Наведите «Соблазнительный облик» на лучшего вражеского стрелка, а на град атак отвечайте
    «Ослепительным появлением».
disposition: friendly
linked: true
kit:
  class: unicorn
  stowed: [cupcake, canteen]
  known: [alluring-form]
system: {}
