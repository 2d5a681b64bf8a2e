/* global addEventListener, console, navigator, sessionStorage, window */
// Runs in the page before the app. WebKit's driver can neither report errors nor move the GPS, so this does both.

/** In the session's storage, which outlives a reload. */
function noteError(error) {
  sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? '[]'), String(error)]);
}

addEventListener('error', (event) => noteError(event.message));
addEventListener('unhandledrejection', (event) => noteError(event.reason));
addEventListener('securitypolicyviolation', (event) => noteError(`${event.violatedDirective}: ${event.blockedURI}`));
console.error = (...parts) => noteError(parts.join(' '));

/** While the app watches the position, `gps.report` hands it one. */
window.gps = {};
const geolocation = {
  watchPosition(onPosition) {
    window.gps.report = ({ t, lat, lng }) =>
      onPosition({ timestamp: t * 1000, coords: { latitude: lat, longitude: lng, accuracy: 8 } });
    return 1;
  },
  clearWatch: () => delete window.gps.report,
};
Object.defineProperty(navigator, 'geolocation', { value: geolocation });
