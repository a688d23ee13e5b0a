/** The archive ends on the player's own today. */

import { page } from "./page_data.js";
import { reloadUnlessToday } from "./time_zone.js";

reloadUnlessToday(page.today);
