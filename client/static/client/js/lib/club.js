// Whether this server is a closed club, which the server writes into the page.

import * as session from "./session.js";

export const isClosedClub = "membersOnly" in document.documentElement.dataset;

export const isMember = () => Boolean(session.user() && !session.user().guest);
