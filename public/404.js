// A link whose "#" was percent-encoded on its way asks the host for a page that does not exist.
const [, payload] = location.pathname.match(/%(?:25)?23(?:\/|%(?:25)?2F)s(?:\/|%(?:25)?2F)(.*)/i) ?? [];
if (payload) location.replace(`/#/s/${payload}`);
