export { listenToJasmine as listen } from "../listen-to-jasmine.js";
