// A reverse proxy on the loopback address, as a public server has in front of it.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";

/** Serves `url` under /2048/, and a page of its own while that is down. `statuses` lists its answers for tables. */
export async function proxy(t, url, statusWhileDown = 502) {
  const statuses = [];
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/2048/")) return void response.writeHead(404).end();
    if (request.url.includes("standings?")) response.on("finish", () => statuses.push(response.statusCode));
    const { method, headers } = request;
    const onward = forward(url + request.url.slice("/2048/".length), { method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on("error", () => response.writeHead(statusWhileDown, { "Content-Type": "text/html" }).end("<h1>Down</h1>"));
    request.pipe(onward);
  });
  server.on("upgrade", (request, socket) => {
    const onward = connect(new URL(url).port, "127.0.0.1");
    const headers = Object.entries(request.headers).map((header) => header.join(": "));
    onward.write([`GET ${request.url.slice("/2048".length)} HTTP/1.1`, ...headers, "\r\n"].join("\r\n"));
    pipeline(socket, onward, socket, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/2048/`, statuses };
}
