export { Lobby } from "./invitation.tsx";
