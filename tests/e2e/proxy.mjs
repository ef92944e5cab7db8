// A reverse proxy on the loopback address, as a public server has in front of it.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";

/**
 * Serves `url` under /2048/, and a page of its own while that is down. `statuses` lists its answers for tables.
 * Like nginx with nothing set, it names the server in `Host`, adds no forwarding header, holds each answer until it
 * is whole, and passes on no WebSocket. `sockets` lists those that were asked for, which it leaves hanging.
 */
export async function proxy(t, url, statusWhileDown = 502) {
  const [statuses, sockets] = [[], []];
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/2048/")) return void response.writeHead(404).end();
    if (request.url.includes("standings?")) response.on("finish", () => statuses.push(response.statusCode));
    const isDown = () =>
      response.headersSent || response.writeHead(statusWhileDown, { "Content-Type": "text/html" }).end("<h1>Down</h1>");
    const headers = { ...request.headers, host: new URL(url).host };
    const options = { method: request.method, headers, agent: false };
    const onward = forward(url + request.url.slice("/2048/".length), options, (answer) =>
      buffer(answer).then((body) => response.writeHead(answer.statusCode, answer.headers).end(body), isDown),
    );
    onward.on("error", isDown);
    request.pipe(onward);
  });
  server.on("upgrade", (request, socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close().closeAllConnections();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${server.address().port}/2048/`, statuses, sockets };
}
