import { fileURLToPath, URL } from "node:url";
import vue2 from "@vitejs/plugin-vue2";
import { defineConfig } from "vite";

export default defineConfig(({ mode }) => ({
  plugins: [vue2()],
  define: { __BUILD__: JSON.stringify(`0.9.0-${mode}`) },
  resolve: { alias: [{ find: "~", replacement: fileURLToPath(new URL("./src", import.meta.url)) }] },
  css: { preprocessorOptions: { less: { globalVars: { accent: "#0b7a6b" } } } },
}));
