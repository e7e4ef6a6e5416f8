// boardgame.io's server as it comes: in memory, with nothing written to disk.
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { OnPoint } from '../peer-game.mjs';

const { app, db } = Server({ games: [OnPoint], origins: [] });
await db.connect();
const listener = app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${listener.address().port}/`));
