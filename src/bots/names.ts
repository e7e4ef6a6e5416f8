/** By seat, after the seats' colours. */
export const BOT_NAMES = ['Bot Teal', 'Bot Coral', 'Bot Iris', 'Bot Moss'];
