/**
 * Disables the connection's timeout for a command that waits for layout, which takes minutes on a large page under CPU
 * load. `monitorPageHealth` closes a tab that is hung, and the job's deadline closes one that stays busy.
 */
export const MONITORED_COMMAND = { timeout: 0 };
