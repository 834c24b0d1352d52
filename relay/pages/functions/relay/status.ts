// Says whether this deployment has a relay. It hides the static file of the same name, except over the daily quota.

import { type Endpoint, plainText } from "../../endpoint.ts";

export const onRequestGet: Endpoint = ({ env }) => plainText(200, env.ROOMS === undefined ? "off" : "on");
