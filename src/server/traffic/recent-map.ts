import { onlineLimits } from "../limits.js";

/** A map that clients cannot grow without bound. When full, it forgets the key that was set longest ago. */
export class RecentMap<Value> extends Map<string, Value> {
  override set(key: string, value: Value): this {
    this.delete(key);
    if (this.size >= onlineLimits.keysInCounter) {
      const [oldest = key] = this.keys();
      this.delete(oldest);
    }
    return super.set(key, value);
  }
}
