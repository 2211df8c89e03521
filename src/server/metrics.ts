import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** Totals for Prometheus. None names a game or a player. */
export class Metrics {
  readonly registry: Registry = new Registry();
  readonly #events: Counter<"type">;
  readonly #requests: Histogram<"route" | "status">;

  constructor(counts: Readonly<Record<"games" | "sockets", () => number>>) {
    const registers = [this.registry];
    const gauge = (name: string, help: string, count: () => number): Gauge =>
      new Gauge({
        name,
        help,
        registers,
        collect() {
          this.set(count());
        },
      });
    gauge("ladders_games_in_memory", "Games that this node holds in memory", counts.games);
    gauge("ladders_sockets", "Open event sockets", counts.sockets);
    this.#events = new Counter({
      name: "ladders_events_total",
      help: "Events stored by this node",
      labelNames: ["type"],
      registers,
    });
    this.#requests = new Histogram({
      name: "ladders_request_seconds",
      help: "Time taken to answer API requests",
      labelNames: ["route", "status"],
      buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
      registers,
    });
    // The usual precision would wake an idle server a hundred times a second.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 200 });
  }

  countEvent(type: string): void {
    this.#events.inc({ type });
  }

  countRequest(route: string, status: number, milliseconds: number): void {
    this.#requests.observe({ route, status }, milliseconds / 1000);
  }
}
