id: KadYEjW1W5bSapfQ
identifier: ready-guardsman
type: character
icon: gas-mask
name: { en: Guardsman 417, ru: Гвардеец № 417 }
description:
  en: |
    The simplest to play: find cover or dig some, and fire bursts. When enemies bunch up, throw a grenade or pin them
    with Suppressive Fire.
  ru: |
    Самый простой персонаж: найдите или выройте укрытие и стреляйте очередями. Если враги сбились в кучу, метните
    гранату или прижмите их «Огнём на подавление».
disposition: friendly
linked: true
kit:
  class: guardsman
  held: [lasgun]
  stowed: [ammunition, frag-grenade]
system: {}
