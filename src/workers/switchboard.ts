import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net'
import type { Ticket } from './protocol.ts'

const SECRET_LENGTH = randomUUID().length

/**
 * Where workers call in. A loopback socket is the one kind of channel that a forked child can open for
 * itself, that every platform has, and that nothing the user's code prints can reach.
 */
export class Switchboard {
  readonly #server: Server
  readonly #expected = new Map<string, (socket: Socket) => void>()
  readonly #sockets = new Set<Socket>()

  private constructor() {
    this.#server = createServer({ noDelay: true }, (socket) => this.#admit(socket))
  }

  static async open(): Promise<Switchboard> {
    const switchboard = new Switchboard()
    await once(switchboard.#server.listen(0, '127.0.0.1'), 'listening')
    return switchboard
  }

  /** A ticket that is good for one connection, and that connection. */
  expect(): { ticket: Ticket; socket: Promise<Socket> } {
    const ticket = { port: (this.#server.address() as AddressInfo).port, secret: randomUUID() }
    return { ticket, socket: new Promise((resolve) => this.#expected.set(ticket.secret, resolve)) }
  }

  close(): void {
    this.#server.close()
    for (const socket of this.#sockets) socket.destroy()
  }

  #admit(socket: Socket): void {
    this.#sockets.add(socket)
    socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket))
    const identify = (): void => {
      const secret = (socket.read(SECRET_LENGTH) as Buffer | null)?.toString()
      if (secret === undefined) return void socket.once('readable', identify)
      const deliver = this.#expected.get(secret) ?? (() => socket.destroy())
      this.#expected.delete(secret)
      deliver(socket)
    }
    identify()
  }
}
