import { keep } from "../memory.js";
import { ownPath } from "../page_data.js";

/** Streamer mode keeps the room's code out of the address bar. The styles hide the rest. */
export function guardAddress() {
  const path = location.pathname;
  const apply = () => {
    const streaming = document.documentElement.hasAttribute("data-streamer");
    keep("sessionStorage", "streamed-room", path);
    history.replaceState(null, "", streaming ? ownPath("/race/#streaming") : path);
  };
  document.addEventListener("localchoice", apply);
  apply();
}
