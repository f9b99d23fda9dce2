import { render } from "preact";
import {
  type CurseOptions,
  type CurseResult,
  curse,
  curse_options,
  rank_corr,
  start,
  start_all,
} from "../../wasm/api/boundary.ts";
import { is_input_error } from "../../wasm/text/errors.ts";
import { Problem } from "../ui/text.tsx";
import { VIEWS } from "../views/list.ts";
import { AttributeReader } from "./attributes.ts";
import { Shell } from "./Shell.tsx";
import { first_sheet, later_sheet } from "./sheets.ts";
import { code_in } from "./starting-code.ts";
import { App, AppContext } from "./state/app.ts";
import type { Store } from "./state/kept.ts";
import { current_curse, curse_state } from "./state/play.ts";
import { attribute_of, INITIAL, NAMES, to_hash } from "./state/schema.ts";

const CANNOT_RUN =
  "The winner’s curse needs WebAssembly, which this browser or page blocks, or has in too old a " +
  "form. Try a current Chrome, Edge, Firefox or Safari; a page’s content security policy must " +
  "allow 'wasm-unsafe-eval'.";

/** A host cannot see that a field in here has the focus, and would take typing for its shortcuts. */
function keep_typing_inside(event: Event): void {
  const { target, key, ctrlKey, metaKey } = event as KeyboardEvent;
  const is_typing = !ctrlKey && !metaKey && key !== "Tab" && key !== "Escape";
  if (is_typing && (target as Element).matches("input, select, textarea, .dot"))
    event.stopPropagation();
}

// In each of the page's typefaces, which then load while the core compiles.
const Waiting = () => (
  <div class="page stack">
    <h2>The winner’s curse</h2>
    <p>
      Getting <code>curse()</code> <b>ready</b>…
    </p>
  </div>
);

/** Made on demand, because HTMLElement does not exist in a worker or on a server. */
export const element_class = () =>
  class WinnersCurse extends HTMLElement {
    static observedAttributes = NAMES.map(attribute_of);

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #app = new App({
      redraw: () => this.#schedule(),
      settled: () => this.dispatchEvent(new Event("statechange")),
      starting_code: () => code_in(this),
      load_rest: async () => {
        const [later] = await Promise.all([later_sheet(), start_all()]);
        // Adopting sheets again would restyle the whole element.
        if (!this.#root.adoptedStyleSheets.includes(later))
          this.#root.adoptedStyleSheets.push(later);
      },
    });
    readonly #dark = matchMedia("(prefers-color-scheme: dark)");
    readonly #nearing = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#wake().catch(() => {}),
      { rootMargin: "400px" },
    );
    #phase: "asleep" | "ready" | "failed" = "asleep";
    #scheduled = false;
    readonly #attributes = new AttributeReader(this.#app);
    #last_result: unknown[] = [];

    constructor() {
      super();
      for (const type of ["keydown", "keypress", "keyup"])
        this.#root.addEventListener(type, keep_typing_inside);
      // The rest loads at the first sign of a reader, so that it is there when they ask for it. A
      // failure is reported by whatever then needs it.
      for (const type of ["pointerdown", "focusin"])
        this.#root.addEventListener(type, () => this.#app.load_rest().catch(() => {}), {
          once: true,
        });
      try {
        this.#root.adoptedStyleSheets = [first_sheet()];
      } catch {
        this.#phase = "failed";
      }
    }

    connectedCallback(): void {
      if (this.#phase === "asleep") this.#nearing.observe(this);
      this.#dark.onchange = this.#app.redraw;
      this.#schedule();
    }

    disconnectedCallback(): void {
      this.#nearing.disconnect();
      this.#dark.onchange = null;
      this.#app.cancel_tasks();
      render(null, this.#root);
    }

    attributeChangedCallback(name: string, _: string | null, text: string | null): void {
      this.#attributes.note(name, text);
      this.#schedule();
    }

    /** For the page alone, which owns its tab's storage. */
    save_in(store: Store): void {
      const { keeper, redraw } = this.#app;
      keeper.store = store;
      store.on_change(() => {
        keeper.refresh();
        redraw();
      });
    }

    /** The state, spelt as in the page's link. */
    get link(): string {
      this.#attributes.read();
      return to_hash(this.#app.state);
    }

    set link(text: string) {
      this.#attributes.forget();
      this.#app.read(new URLSearchParams(text.replace(/^#/, "")), INITIAL);
    }

    /** curse() on the search that is on screen, with the plots moved to match. */
    async curse(
      k: number,
      second: boolean | CurseOptions = false,
      seed?: number,
    ): Promise<CurseResult> {
      await this.#wake();
      this.#attributes.read();
      const options = curse_options(second, seed);
      if (options.same_months || this.#app.state.same_months) await start_all();
      if (!this.#app.table_named(this.#app.state.table)) {
        throw new Error(
          "The search that `table` names is not trained yet; a result event follows when it is.",
        );
      }
      // A change that was waiting for the stored days gets its event before this call's.
      this.#announce_result();
      const result = curse(k, { ...options, scores: this.#app.scores });
      // A story has no plots of curse() to move.
      const shown = this.#app.state.view;
      const view = VIEWS[shown].place === "Story" ? "play" : shown;
      this.#app.set({ ...curse_state(k, options), view });
      return result;
    }

    async rank_corr(a: ArrayLike<number>, b: ArrayLike<number>): Promise<number> {
      await this.#wake();
      return rank_corr(a, b);
    }

    async #wake(): Promise<void> {
      this.#nearing.disconnect();
      try {
        await start();
        this.#phase = "ready";
      } catch (cause) {
        this.#phase = "failed";
        throw new Error(CANNOT_RUN, { cause });
      } finally {
        this.#schedule();
      }
    }

    #schedule(): void {
      if (this.#scheduled) return;
      this.#scheduled = true;
      queueMicrotask(() => {
        this.#attributes.read();
        this.#scheduled = false;
        if (this.isConnected) this.#draw();
      });
    }

    #draw(): void {
      const { theme } = this.#app.state;
      const dark = theme === "auto" ? this.#dark.matches : theme === "dark";
      render(
        <div class={`app ${this.#phase} ${dark ? "dark" : ""}`} lang="en">
          <AppContext.Provider value={this.#app}>
            {this.#phase === "asleep" && <Waiting />}
            {this.#phase === "ready" && <Shell />}
            {this.#phase === "failed" && <Problem>{CANNOT_RUN}</Problem>}
          </AppContext.Provider>
        </div>,
        this.#root,
      );
      if (this.#phase === "ready") this.#announce_result();
    }

    #announce_result(): void {
      const { k, state } = this.#app;
      const { same_months, seed } = state;
      const inputs = [k, same_months, seed, state.table];
      const is_known = inputs.every((input, index) => input === this.#last_result[index]);
      if (is_known || !this.#app.table_named(state.table)) return;
      this.#last_result = inputs;
      try {
        const detail = structuredClone(current_curse(this.#app));
        this.dispatchEvent(new CustomEvent("result", { bubbles: true, composed: true, detail }));
      } catch (error) {
        // Then there is no result, and Play says why.
        if (!is_input_error(error)) throw error;
      }
    }
  };

export type WinnersCurse = InstanceType<ReturnType<typeof element_class>>;
