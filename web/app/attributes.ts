import type { App } from "./state/app.ts";
import type { State } from "./state/schema.ts";

/**
 * Lays an element's attributes over its state. Attributes arrive one by one, but K's range depends
 * on `table`. So each time, all that came since the reader's last change are read again together.
 */
export class AttributeReader {
  readonly #app: App;
  readonly #unread = new Map<string, string | null>();
  #read = new Map<string, string | null>();
  #result: State | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  note(name: string, text: string | null): void {
    this.#unread.set(name, text);
  }

  forget(): void {
    this.#unread.clear();
  }

  read(): void {
    if (this.#unread.size === 0) return;
    const earlier = this.#app.state === this.#result ? this.#read : [];
    this.#read = new Map([...earlier, ...this.#unread]);
    this.#unread.clear();
    this.#app.read(this.#read, this.#app.state);
    this.#result = this.#app.state;
  }
}
