/** The server's time, because a device's own clock may be wrong. */
export class Clock {
  #offset = 0;

  /** @param {string} serverNow */
  set(serverNow) {
    this.#offset = Date.parse(serverNow) - Date.now();
  }

  /** @param {string} moment */
  secondsUntil(moment) {
    return (Date.parse(moment) - Date.now() - this.#offset) / 1000;
  }
}

/**
 * As m:ss, or h:mm:ss from an hour up.
 * @param {number} seconds
 */
export function duration(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/**
 * As m:ss with tenths, since races are that close.
 * @param {number} seconds
 */
export function raceTime(seconds) {
  return `${duration(seconds)}.${Math.floor(seconds * 10) % 10}`;
}
