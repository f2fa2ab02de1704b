import type http from "node:http";
import net from "node:net";

/**
 * A server closes only once it has answered every request, so the hook that closes it would wait for those that broken
 * code left hanging. While `mayHang`, closing a server drops its connections too. Gives the function that undoes this.
 */
export function dropHungConnections(mayHang: () => boolean): () => void {
  const close = Reflect.get(net.Server.prototype, "close");
  net.Server.prototype.close = function (this: net.Server & Partial<http.Server>, callback) {
    if (mayHang()) this.closeAllConnections?.();
    return close.call(this, callback);
  };
  return () => {
    net.Server.prototype.close = close;
  };
}
