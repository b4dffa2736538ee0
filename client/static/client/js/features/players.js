// Search, leaderboards, profiles, and ratings at the table.

import { matchParts, screens, settings, tabs } from "../lib/slots.js";
import { atTable } from "../players/at-table.js";
import { directoryScreen } from "../players/directory.js";
import { listing } from "../players/listing.js";
import { profileScreen } from "../players/profile.js";

screens.set("players", (signal, id) => (id ? profileScreen(signal, id) : directoryScreen(signal)));
tabs.push({ label: "Players", icon: "person", route: "players" });
matchParts.push(atTable);
settings.push(listing);
