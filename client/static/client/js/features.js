// Loads each feature, which adds itself to the page through `lib/slots.js`.
// Their order here is their order on the screen.

import "./features/chat.js";
