import { choices } from "./choices.js";

const LABELS = {
  title: ["Practice table", "Учебный стол"],
  standIn: ["stand-in for Foundry v", "замена Foundry v"],
  user: ["User", "Игрок"],
  lang: ["Language", "Язык"],
  theme: ["Theme", "Тема"],
  gm: ["Gamemaster", "Ведущий"],
  gm2: ["Second GM", "Второй ведущий"],
  assistant: ["Assistant GM", "Помощник ведущего"],
  alice: ["Alice (player)", "Алиса (игрок)"],
  bob: ["Bob (player)", "Боб (игрок)"],
  carol: ["Carol (player)", "Кэрол (игрок)"],
  dave: ["Dave (player)", "Дэйв (игрок)"],
  en: ["English", "English"],
  ru: ["Русский", "Русский"],
  dark: ["Dark", "Тёмная"],
  light: ["Light", "Светлая"],
  reset: ["Reset table", "Сбросить стол"],
  resetQuestion: [
    "Delete everything on this table and set up the starter skirmish again?",
    "Удалить всё с этого стола и заново расставить учебную стычку?",
  ],
  noGM: ["No GM is online", "Ведущего нет в сети"],
  openGM: ["Open a GM tab", "Открыть вкладку ведущего"],
  lost: ["The table's server has stopped.", "Сервер стола остановлен."],
  replaced: ["This user has joined from another tab.", "Этот игрок вошёл с другой вкладки."],
  failed: ["The system failed to load.", "Не удалось загрузить систему."],
  reload: ["Reload", "Обновить"],

  map: ["Map", "Карта"],
  mapHint: [
    "Crosshair: target (Shift: several) · Drag: move · Double-click: sheet · Right-click: conditions",
    "Прицел: цель (Shift: несколько) · Перетащить: ход · Двойной щелчок: лист · Правая кнопка: состояния",
  ],
  noScene: ["There is no scene.", "Сцены нет."],
  target: ["Target", "Выбрать целью"],
  zoomIn: ["Zoom in", "Приблизить"],
  zoomOut: ["Zoom out", "Отдалить"],
  fit: ["Show all tokens", "Показать все фишки"],
  openSheet: ["Open sheet", "Открыть лист"],
  removeToken: ["Remove token", "Убрать фишку"],
  barValue: ["Bar value; +2 or -2 changes it", "Значение шкалы; +2 или -2 меняет его"],

  sidebar: ["Sidebar", "Боковая панель"],
  chat: ["Chat", "Чат"],
  chatHint: [
    "Click the crosshair on an enemy, then a weapon on the sheet. The roll appears here.",
    "Нажмите на прицел у противника, затем на оружие на листе. Бросок появится здесь.",
  ],
  rollMode: ["Who sees rolls", "Кому видны броски"],

  combat: ["Combat", "Бой"],
  noCombat: ["There is no combat.", "Боя нет."],
  notStarted: ["Not started", "Бой не начат"],
  round: ["Round", "Раунд"],
  addTokens: ["Add all tokens", "Добавить всех"],
  rollAll: ["Roll initiative", "Инициатива"],
  startCombat: ["Start", "Начать"],
  previousTurn: ["Previous turn", "Ход назад"],
  nextTurn: ["Next turn", "Следующий ход"],
  endCombat: ["End combat", "Завершить бой"],

  actors: ["Actors", "Персонажи"],
  createActor: ["Create actor", "Создать персонажа"],
  deleteActor: ["Delete", "Удалить"],
  actorsHint: ["Drag an actor onto the map to place a token.", "Перетащите персонажа на карту, чтобы поставить фишку."],
  owner: ["Owner", "Владелец"],

  compendia: ["Compendia", "Библиотеки"],
  compendiaHint: ["Drag an entry onto a sheet or the map.", "Перетащите запись на лист или на карту."],

  settings: ["Settings", "Настройки"],
  gmOnly: ["Only a GM can do that.", "Это может только ведущий."],
};

export const label = (key) => LABELS[key][choices.lang === "ru" ? 1 : 0];
