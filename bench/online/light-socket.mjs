import WebSocket from 'ws';

/** The least of Socket.IO that both servers need, so that the load's own work hides little of theirs. */
export function connect(url, { namespace = '', auth = {}, onEvent }) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
    generateMask: (mask) => mask.fill(0),
  });
  const prefix = namespace && `${namespace},`;
  const replies = new Map();
  let asked = 0;
  const line = {
    bytes: 0,
    emit: (...event) => socket.send(`42${prefix}${JSON.stringify(event)}`),
    ask: (...event) =>
      new Promise((resolve) => {
        replies.set(++asked, resolve);
        socket.send(`42${prefix}${asked}${JSON.stringify(event)}`);
      }),
    close: () => socket.removeAllListeners('close').terminate(),
  };
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('close', () => {
      throw new Error('The server dropped a connection.');
    });
    socket.on('message', (data) => {
      line.bytes += data.length;
      const text = String(data);
      const body = text.indexOf('[');
      if (text.startsWith('42')) onEvent(...JSON.parse(text.slice(body)));
      else if (text.startsWith('43')) {
        const id = Number(text.slice(2 + prefix.length, body));
        replies.get(id)(...JSON.parse(text.slice(body)));
        replies.delete(id);
      } else if (text === '2') socket.send('3');
      else if (text.startsWith('0')) socket.send(`40${prefix}${JSON.stringify(auth)}`);
      else if (text.startsWith('40')) resolve(line);
      else reject(new Error(`The server said ${text}`));
    });
  });
}
