// A proxy, and servers with a certificate that only the company trusts, on loopback.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { connect, type Server } from 'node:net'
import { join } from 'node:path'
import { createServer as createTlsServer } from 'node:tls'
import { scratchFolder } from './bundle.ts'

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return (server.address() as { port: number }).port
}

function pipeTo(socket, port: number): void {
  const onward = connect(port, '127.0.0.1').unref()
  socket.unref().pipe(onward).pipe(socket)
  for (const end of [socket, onward]) end.on('error', () => {})
}

/** Passes everything on to loopback, whichever host is named, and keeps what it was asked for. */
export async function startProxy() {
  const asked: string[] = []
  const server = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming
    asked.push(url)
    const { port, pathname, search } = new URL(url)
    const onward = request({
      host: '127.0.0.1',
      port,
      path: pathname + search,
      method,
      headers,
      agent: false,
    })
    onward.on('response', (reply) => reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)))
    incoming.pipe(onward).on('error', () => outgoing.destroy())
  })
  server.on('connection', (socket) => socket.unref())
  server.on('connect', ({ url = '' }, socket) => {
    asked.push(`CONNECT ${url}`)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeTo(socket, Number(url.split(':').at(-1)))
  })
  return { url: `http://127.0.0.1:${await portOf(server)}`, asked }
}

/** Gives the server at `url` an HTTPS address. */
export async function behindTls(url: string) {
  const [keyFile, certificateFile] = ['key.pem', 'certificate.pem'].map((name) => join(scratchFolder(), name))
  const making =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', [...making.split(' '), '-keyout', keyFile, '-out', certificateFile], {
    stdio: 'ignore',
  })
  const identity = { key: readFileSync(keyFile), cert: readFileSync(certificateFile) }
  const server = createTlsServer(identity, (socket) => pipeTo(socket, Number(new URL(url).port)))
  return { url: `https://127.0.0.1:${await portOf(server)}`, certificateFile }
}
