// The server's time, which is what deadlines are kept by.

let skew = 0;

/** A `Date` header is good to a second or so, and smaller corrections would make clocks jitter. */
export function learnServerTime(header) {
  const measured = Date.parse(header) + 500 - Date.now();
  if (Math.abs(measured - skew) > 2000) skew = measured;
}

export const secondsUntil = (moment) => (Date.parse(moment) - Date.now() - skew) / 1000;

export function duration(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  if (whole <= 3600) return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  const hours = Math.round(whole / 3600);
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  return hours === 1 ? "1 hour" : `${hours} hours`;
}

export function ago(moment) {
  const minutes = Math.floor(-secondsUntil(moment) / 60);
  if (minutes < 1) return "just now";
  return minutes <= 60 ? `${minutes} min ago` : `${duration(minutes * 60)} ago`;
}
