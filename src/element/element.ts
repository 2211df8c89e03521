import { LaddersError } from "../engine/common/errors.js";
import { Announcer } from "./announcer.js";
import { propertyFrom } from "./attributes.js";
import { Device } from "./device.js";
import { Display } from "./display.js";
import { follow } from "./follow.js";
import { addKeyboard } from "./keyboard.js";
import { squaresAfter, wholeMove } from "./plain-move.js";
import { PLAIN_DATA, PROPERTY_NAMES, withProperty } from "./properties.js";
import { sourceOf } from "./source.js";
import { STYLES } from "./styles.js";
import type { LaddersBoardEvents, Methods, PlainMove, Properties } from "./types.js";

/** Where there is no DOM the class is never used, but it must still load. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class LaddersBoardElement extends Base implements Methods {
  static readonly observedAttributes = PROPERTY_NAMES.map((name) => name.toLowerCase());

  static {
    for (const name of PROPERTY_NAMES) {
      Object.defineProperty(LaddersBoardElement.prototype, name, {
        get(this: LaddersBoardElement) {
          return this.#properties[name];
        },
        set(this: LaddersBoardElement, value) {
          this.#set(name, value);
        },
      });
    }
  }

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #announcer = new Announcer(this.#root);
  readonly #device = new Device();
  #properties: Partial<Properties> = {};
  /** There is one while the element is on a page and has a board. */
  #display: Display | undefined;
  #cleanUps: (() => void)[] = [];

  constructor() {
    super();
    addKeyboard(this.#root);
    // A value that was set before the element was defined hides the accessor of that name.
    for (const name of PROPERTY_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name) as Properties[typeof name];
      Reflect.deleteProperty(this, name);
      try {
        this.#properties = withProperty(this.#properties, name, value);
      } catch (error) {
        reportError(error);
      }
    }
  }

  connectedCallback(): void {
    // A sheet belongs to one document, and the element may have come from another.
    const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#restart();
  }

  disconnectedCallback(): void {
    this.#restart();
  }

  attributeChangedCallback(attribute: string, _before: string | null, text: string | null): void {
    const property = propertyFrom(attribute, text);
    if (property) this.#set(property.name, property.value);
  }

  move(plain: PlainMove): Promise<void> {
    const source = this.#properties.game ? undefined : sourceOf(this.#properties);
    if (!source) throw new LaddersError("unreadable", 'move() needs a "board" and "players", and no "game".');
    const move = wholeMove(plain, source);
    const squares = Object.freeze(squaresAfter(move, source.squares));
    this.#properties = { ...this.#properties, squares, targets: undefined };
    return this.#display?.show(move) ?? Promise.resolve();
  }

  async settled(): Promise<void> {
    await this.#display?.settled();
  }

  #set<Name extends keyof Properties>(name: Name, value: Properties[Name] | null): void {
    const before = this.#properties;
    const after = withProperty(before, name, value);
    this.#properties = after;
    if (after === before || (after.game && PLAIN_DATA.includes(name))) return;
    if (name === "game" || name === "board" || name === "scene") this.#restart();
    else if (name === "language" || name === "drawings" || name === "theme") this.#display?.redraw();
    else if (name === "squares" || after.players?.length !== before.players?.length) this.#display?.catchUp();
    else this.#display?.refresh();
  }

  #restart(): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    this.#announcer.clear();
    this.#display?.destroy();
    this.#display = undefined;
    const first = sourceOf(this.#properties);
    if (!this.isConnected || !first) return;

    const display = new Display(this.#root, {
      announcer: this.#announcer,
      source: () => sourceOf(this.#properties) ?? first,
      look: () => {
        const { theme = "auto" } = this.#properties;
        return { ...this.#properties, theme: theme === "auto" ? this.#device.theme : theme };
      },
      timing: () => {
        const { pace = 1 } = this.#properties;
        return { pace, reducedMotion: pace === 0 || this.#device.skipsAnimation };
      },
      onChoose: (square) => this.#choose(square),
      onMoveEnd: (move) => this.#emit("moveend", { move }),
    });
    this.#display = display;
    const { game } = this.#properties;
    if (game) this.#cleanUps.push(follow(game, display));
    this.#cleanUps.push(
      this.#device.watch(
        () => display.redraw(),
        () => display.refresh(),
      ),
    );
    display.catchUp();
    display.redraw();
  }

  #choose(square: number): void {
    const { game } = this.#properties;
    const pending = game?.pending;
    // A listener may have made the choice itself.
    if (this.#emit("choose", { square }) && pending && game.pending === pending) game.choose(square);
  }

  #emit<Type extends keyof LaddersBoardEvents>(type: Type, detail: LaddersBoardEvents[Type]): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: type === "choose" }));
  }
}
