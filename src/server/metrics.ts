import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** The usual 10 ms would wake an idle server a hundred times a second. */
const LAG_SAMPLE_MS = 200;
const LAG_FIGURES = ["min", "max", "mean", "p50", "p90", "p99"];
/** With no samples yet, Node gives NaN for the mean, and 292 years for the least. */
const NO_SAMPLES_SECONDS = 9e9;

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
    gauge("ladders_games_in_memory", "Games and races that this node holds in memory", counts.games);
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
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: LAG_SAMPLE_MS });
    for (const figure of LAG_FIGURES) this.#subtractSampling(`nodejs_eventloop_lag_${figure}_seconds`);
  }

  countEvent(type: string): void {
    this.#events.inc({ type });
  }

  countRequest(route: string, status: number, milliseconds: number): void {
    this.#requests.observe({ route, status }, milliseconds / 1000);
  }

  /** Node measures the whole time between two samples. Only what exceeds their interval is lag. */
  #subtractSampling(name: string): void {
    const gauge = this.registry.getSingleMetric(name) as Gauge;
    const set = gauge.set.bind(gauge);
    Object.assign(gauge, {
      set(_labels: object, seconds: number): void {
        set(seconds < NO_SAMPLES_SECONDS ? Math.max(0, seconds - LAG_SAMPLE_MS / 1000) : 0);
      },
    });
  }
}
