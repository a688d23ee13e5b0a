/** The archive ends on the player's own today. */

import { page } from "../lib/page_data.js";
import { reloadUnlessToday } from "../lib/time_zone.js";

reloadUnlessToday(page.today);
